//go:build !purego

#include "textflag.h"

// Invariant: no load touches a byte outside the string.

#define text    SI
#define length  DX
#define offset  CX
#define last    R8
#define firsts  Y4
#define slashes Y5

DATA slash<>+0(SB)/4, $0x2f2f2f2f
GLOBL slash<>(SB), RODATA|NOPTR, $4

// FIRST_SLASHES sets each byte of out where the first byte and "//" start, for 32 places. It reads 34 bytes.
#define FIRST_SLASHES(ahead, out) \
	VPCMPEQB (ahead+0)(text)(offset*1), firsts, out \
	VPCMPEQB (ahead+1)(text)(offset*1), slashes, Y2 \
	VPCMPEQB (ahead+2)(text)(offset*1), slashes, Y3 \
	VPAND    Y2, out, out                           \
	VPAND    Y3, out, out

// func indexSlashesAfter(s string, first byte) (at int)
TEXT ·indexSlashesAfter(SB), NOSPLIT, $0-32
	CMPB         ·vectorized(SB), $0
	JEQ          portable
	MOVQ         s_base+0(FP), text
	MOVQ         s_len+8(FP), length
	MOVQ         length, last
	SUBQ         $34, last           // the last offset at which 34 bytes can be read
	JLT          portable
	MOVBLZX      first+16(FP), AX
	VMOVD        AX, X4
	VPBROADCASTB X4, firsts
	VPBROADCASTD slash<>(SB), slashes
	XORL         offset, offset
	LEAQ         -32(last), R9
	JMP          more

twoVectors:
	FIRST_SLASHES(0, Y0)
	FIRST_SLASHES(32, Y1)
	VPMOVMSKB Y0, AX
	VPMOVMSKB Y1, BX
	SHLQ      $32, BX
	ORQ       BX, AX
	JNE       found
	ADDQ      $64, offset

more:
	CMPQ offset, R9
	JLE  twoVectors

	// The last vector overlaps the one before it.
oneVector:
	CMPQ      offset, last
	CMOVQGT   last, offset
	FIRST_SLASHES(0, Y0)
	VPMOVMSKB Y0, AX
	TESTL     AX, AX
	JNE       found
	CMPQ      offset, last
	LEAQ      32(offset), offset
	JLT       oneVector
	MOVQ      length, at+24(FP)
	VZEROUPPER
	RET

found:
	TZCNTQ AX, AX
	ADDQ   offset, AX
	MOVQ   AX, at+24(FP)
	VZEROUPPER
	RET

portable:
	JMP ·indexSlashesAfterPortable(SB)
