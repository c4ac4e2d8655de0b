//go:build !purego

#include "textflag.h"

// Both routines copy 16 bytes at a time, swapping space and plus as they go,
// and then deal with any escape among them.
//
// Invariant: a step begins only where the most that it can read is left in s, and the
// most that it can write is left in out. The Go code finishes what remains.

#define source     SI
#define target     DI
#define from       AX
#define to         BX
#define lastFrom   DX
#define lastTo     R8
#define table      R9
#define seen       R10

// Indexed by a byte's high nibble: the bit that stands for it in the table of unescaped bytes.
DATA rowBits<>+0(SB)/8, $0x8040201008040201
DATA rowBits<>+8(SB)/8, $0
GLOBL rowBits<>(SB), RODATA|NOPTR, $16

DATA fours<>+0(SB)/4, $0x0f0f0f0f
DATA fours<>+4(SB)/4, $0x20202020 // ' '
DATA fours<>+8(SB)/4, $0x2b2b2b2b // '+'
DATA fours<>+12(SB)/4, $0x25252525 // '%'
GLOBL fours<>(SB), RODATA|NOPTR, $16

// COPY stores X0 with each byte that equals old XORed with change.
#define COPY(old, change) \
	VPCMPEQB old, X0, X1    \
	VPAND    change, X1, X1 \
	VPXOR    X0, X1, X1     \
	VMOVDQU  X1, (target)(to*1)

// SPELL writes what the byte at an offset becomes. It stores four bytes whatever the length, to need no branch.
#define SPELL(offset) \
	MOVBLZX offset(source)(from*1), CX \
	MOVL    (table)(CX*4), CX          \
	MOVL    CX, (target)(to*1)         \
	SHRL    $24, CX                    \
	ADDQ    CX, to

#define SPELL4(offset) SPELL(offset); SPELL((offset+1)); SPELL((offset+2)); SPELL((offset+3))

// func encodeAVX2(out []byte, s string, unescaped *[16]byte, spelling *[256]uint32) (read, written int)
TEXT ·encodeAVX2(SB), NOSPLIT, $0-72
	MOVQ out_base+0(FP), target
	MOVQ out_len+8(FP), lastTo
	MOVQ s_base+24(FP), source
	MOVQ s_len+32(FP), lastFrom
	MOVQ unescaped+40(FP), CX
	MOVQ spelling+48(FP), table
	SUBQ $16, lastFrom
	SUBQ $(16*3+1), lastTo
	XORL from, from
	XORL to, to

	VMOVDQU      (CX), X3
	VMOVDQU      rowBits<>(SB), X4
	VPBROADCASTD fours<>+0(SB), X5
	VPBROADCASTD fours<>+4(SB), X6
	VPBROADCASTB (0x20*4)(table), X7
	VPXOR        X6, X7, X7
	VPXOR        X8, X8, X8
	JMP          next

clean:
	COPY(X6, X7)
	ADDQ $16, from
	ADDQ $16, to

next:
	CMPQ from, lastFrom
	JGT  tail
	CMPQ to, lastTo
	JGT  tail

	VMOVDQU   (source)(from*1), X0
	VPSRLW    $4, X0, X1
	VPAND     X5, X1, X1
	VPSHUFB   X1, X4, X1
	VPSHUFB   X0, X3, X2
	VPAND     X1, X2, X1
	VPCMPEQB  X8, X1, X1
	VPMOVMSKB X1, CX
	TESTL     CX, CX
	JEQ       clean
	SPELL4(0)
	SPELL4(4)
	SPELL4(8)
	SPELL4(12)
	ADDQ      $16, from
	JMP       next

tail:
	ADDQ $(16-1), lastFrom
	ADDQ $(16*3+1-4), lastTo

nextByte:
	CMPQ from, lastFrom
	JGT  done
	CMPQ to, lastTo
	JGT  done
	SPELL(0)
	ADDQ $1, from
	JMP  nextByte

done:
	MOVQ from, read+56(FP)
	MOVQ to, written+64(FP)
	RET

// Read from offset n, this is the shuffle that drops n bytes and fills up with zeros.
DATA dropping<>+0(SB)/8, $0x0706050403020100
DATA dropping<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA dropping<>+16(SB)/8, $-1
DATA dropping<>+24(SB)/8, $-1
GLOBL dropping<>(SB), RODATA|NOPTR, $32

#define at      R11
#define overlap R12
#define length  R13

// func decodeAVX2(out []byte, s string, plus byte) (read, written int, spelt byte)
// s has at least 16 bytes. A load that would cross its end is moved back, and the overlap dropped.
TEXT ·decodeAVX2(SB), NOSPLIT, $0-65
	MOVQ out_base+0(FP), target
	MOVQ out_len+8(FP), lastTo
	MOVQ s_base+24(FP), source
	MOVQ s_len+32(FP), length
	LEAQ ·hexValue(SB), table
	LEAQ dropping<>(SB), R14
	LEAQ -16(length), lastFrom
	SUBQ $16, lastTo
	XORL from, from
	XORL to, to
	XORL seen, seen

	MOVBLZX      plus+40(FP), CX
	XORL         $0x2b, CX
	VMOVD        CX, X7
	VPBROADCASTB X7, X7
	VPBROADCASTD fours<>+8(SB), X6
	VPBROADCASTD fours<>+12(SB), X5
	JMP          next

clean:
	LEAQ 16(at), from
	SUBQ overlap, to
	ADDQ $16, to

next:
	CMPQ    from, length
	JGE     done
	CMPQ    to, lastTo
	JGT     done
	MOVQ    from, at
	CMPQ    at, lastFrom
	CMOVQGT lastFrom, at
	MOVQ    from, overlap
	SUBQ    at, overlap
	VMOVDQU (source)(at*1), X0
	VPSHUFB (R14)(overlap*1), X0, X0
	COPY(X6, X7)

	VPCMPEQB  X5, X0, X1
	VPMOVMSKB X1, CX
	TZCNTL    CX, CX
	JCS       clean
	LEAQ      1(from)(CX*1), from
	LEAQ      1(to)(CX*1), to

	// The '%' is in place already, and stays unless two hex digits follow.
	LEAQ    2(from), CX
	CMPQ    CX, length
	JGT     next
	MOVBLZX (source)(from*1), CX
	MOVBLZX 1(source)(from*1), at
	MOVWLZX (table)(CX*2), CX
	MOVWLZX (table)(at*2), at
	SHLL    $4, CX
	ORL     at, CX
	CMPL    CX, $0xff
	JHI     next
	MOVB    CX, -1(target)(to*1)
	ORL     CX, seen
	ADDQ    $2, from
	JMP     next

done:
	MOVQ from, read+48(FP)
	MOVQ to, written+56(FP)
	MOVB seen, spelt+64(FP)
	RET
