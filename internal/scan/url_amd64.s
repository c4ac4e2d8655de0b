//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Invariant: every load lies wholly inside the string. A load that would cross the
// end is moved back until it ends there, and its bits are shifted to match.

#define text   SI
#define length DX
#define last   R8 // the offset of the last load that fits
#define at1    R9 // the offsets of a window's second, third and fourth loads
#define at2    R10
#define at3    R11

// OFFSETS spaces four loads of the given size over the start of the string, without a branch.
#define OFFSETS(size) \
	LEAQ    -size(length), last \
	MOVL    $size, at1          \
	MOVL    $(2*size), at2      \
	MOVL    $(3*size), at3      \
	CMPQ    last, at1           \
	CMOVQLT last, at1           \
	CMPQ    last, at2           \
	CMOVQLT last, at2           \
	CMPQ    last, at3           \
	CMOVQLT last, at3

// WINDOW loads up to 64 bytes into Y0 and Y1. The string has at least 16.
#define WINDOW \
	OFFSETS(16)                           \
	VMOVDQU     (text), X0                \
	VINSERTI128 $1, (text)(at1*1), Y0, Y0 \
	VMOVDQU     (text)(at2*1), X1         \
	VINSERTI128 $1, (text)(at3*1), Y1, Y1

// GATHER joins the 32-bit masks of Y0 (in low) and Y1 (in high) into one bit a byte, in low.
#define GATHER(low, high) \
	MOVWLZX high, R12       \
	SHRL    $16, high       \
	SHLXQ   at2, R12, R12   \
	SHLXQ   at3, high, high \
	ORQ     R12, high       \
	MOVWLZX low, R12        \
	SHRL    $16, low        \
	SHLXQ   at1, low, low   \
	ORQ     R12, high       \
	ORQ     high, low

// The next three are indexed by a byte's low nibble: a byte matches if it finds itself.
// '#', tab, line feed, carriage return
DATA queryEndBytes<>+0(SB)/8, $0x0000000023000001
DATA queryEndBytes<>+8(SB)/8, $0x00000d00000a0900
GLOBL queryEndBytes<>(SB), RODATA|NOPTR, $16

// those, and '?'
DATA pathEndBytes<>+0(SB)/8, $0x0000000023000001
DATA pathEndBytes<>+8(SB)/8, $0x3f000d00000a0900
GLOBL pathEndBytes<>(SB), RODATA|NOPTR, $16

// '[', ']', '/'
DATA authorityEndBytes<>+0(SB)/8, $0x0000000000000001
DATA authorityEndBytes<>+8(SB)/8, $0x2f005d005b000000
GLOBL authorityEndBytes<>(SB), RODATA|NOPTR, $16

// MATCH sets the bytes of out where bytes has one of table's.
#define MATCH(table, bytes, out) \
	VPSHUFB  bytes, table, out \
	VPCMPEQB bytes, out, out

// SEARCH moves pos on to the next of table's bytes, or to the end. The string has at least 32.
#define SEARCH(table, pos, loop, found) \
loop:  \
	CMPQ      pos, last         \
	CMOVQGT   last, pos         \
	VMOVDQU   (text)(pos*1), Y0 \
	MATCH(table, Y0, Y2)        \
	VPMOVMSKB Y2, R12           \
	TESTL     R12, R12          \
	JNE       found             \
	ADDQ      $32, pos          \
	CMPQ      pos, length       \
	JLT       loop              \
	MOVL      $1, R12           \
	found:                      \
	TZCNTL    R12, R12          \
	ADDQ      R12, pos

#define authority AX
#define path      BX
#define query     DI

// MASK sets a bit of out for each byte of the window that is set in Y2 and Y3.
#define MASK(out) \
	VPMOVMSKB Y2, out \
	VPMOVMSKB Y3, R13 \
	GATHER(out, R13)

// FIRST_ENDS finds the ends of the path and, from CX on, of the authority in the first 64 bytes. One that is not there is 64.
// A byte above 0x7F ends the authority by its own top bit.
#define FIRST_ENDS \
	VBROADCASTI128 authorityEndBytes<>(SB), Y4 \
	VBROADCASTI128 pathEndBytes<>(SB), Y5      \
	WINDOW                                     \
	MATCH(Y5, Y0, Y2)                          \
	MATCH(Y5, Y1, Y3)                          \
	MASK(path)                                 \
	MATCH(Y4, Y0, Y2)                          \
	MATCH(Y4, Y1, Y3)                          \
	VPOR           Y0, Y2, Y2                  \
	VPOR           Y1, Y3, Y3                  \
	MASK(authority)                            \
	SHRXQ          CX, authority, authority    \
	SHLXQ          CX, authority, authority    \
	ORQ            path, authority             \
	TZCNTQ         authority, authority        \
	TZCNTQ         path, path

// ANY_OF adds to Y3 the matches of Y6 in the 32 bytes at an offset from query, or in the last 32.
#define ANY_OF(offset) \
	LEAQ    offset(query), R12 \
	CMPQ    R12, last          \
	CMOVQGT last, R12          \
	VMOVDQU (text)(R12*1), Y0  \
	MATCH(Y6, Y0, Y2)          \
	VPOR    Y2, Y3, Y3

#define CLAMP(end) \
	CMPQ    end, length \
	CMOVQGT length, end

// LATER_ENDS goes on from FIRST_ENDS, or jumps to giveUp if the authority is longer than a window.
// Most long queries run to the end, and wide steps get there with fewer branches to mispredict.
#define LATER_ENDS(giveUp) \
	VBROADCASTI128 queryEndBytes<>(SB), Y6 \
	CMPQ           length, $64             \
	JGT            long                    \
	MATCH(Y6, Y0, Y2)                      \
	MATCH(Y6, Y1, Y3)                      \
	MASK(query)                            \
	TZCNTQ         query, query            \
	JMP            clamp                   \
	long:                                      \
	CMPQ       authority, $64                  \
	JEQ        giveUp                          \
	LEAQ       -32(length), last               \
	CMPQ       path, $64                       \
	JLT        pathEnded                       \
	SEARCH(Y5, path, nextOfPath, foundPathEnd) \
	pathEnded:                                 \
	MOVQ       path, query                     \
	VPXOR      Y3, Y3, Y3                      \
	wideStep:                                  \
	ANY_OF(0)                                  \
	ANY_OF(32)                                 \
	ANY_OF(64)                                 \
	ANY_OF(96)                                 \
	VPTEST     Y3, Y3                          \
	JNE        narrow                          \
	ADDQ       $128, query                     \
	CMPQ       query, length                   \
	JLT        wideStep                        \
	JMP        clamp                           \
	narrow:                                       \
	SEARCH(Y6, query, nextOfQuery, foundQueryEnd) \
	clamp:                                        \
	CLAMP(authority)                              \
	CLAMP(path)                                   \
	CLAMP(query)

// func url(s string, from int) (authorityEnd, pathEnd, queryEnd int)
TEXT ·url(SB), NOSPLIT, $0-48
	CMPB ·vectorized(SB), $0
	JEQ  portable
	MOVQ s_base+0(FP), text
	MOVQ s_len+8(FP), length
	MOVQ from+16(FP), CX
	CMPQ length, $16
	JLT  portable
	CMPQ CX, $64
	JGE  portable

	FIRST_ENDS
	LATER_ENDS(longAuthority)
	MOVQ authority, authorityEnd+24(FP)
	MOVQ path, pathEnd+32(FP)
	MOVQ query, queryEnd+40(FP)
	VZEROUPPER
	RET

longAuthority:
	VZEROUPPER

portable:
	JMP ·urlPortable(SB)

// PART writes the string of R10 bytes at R9 in one store, as wide as the loads that will copy it.
#define PART(field) \
	VMOVQ   R9, X0          \
	VPINSRQ $1, R10, X0, X0 \
	VMOVDQU X0, field(R8)

// BETWEEN readies the string from start to end for PART, or an empty one, which must not point past the text.
#define BETWEEN(start, end) \
	LEAQ    start, R9 \
	MOVQ    end, R10  \
	SUBQ    R9, R10   \
	CMOVQLE R11, R9   \
	CMOVQLE R11, R10  \
	ADDQ    text, R9

// func webURL(s string, parts *Parts) (ok bool)
TEXT ·webURL(SB), NOSPLIT, $0-25
	MOVQ s_base+0(FP), text
	MOVQ s_len+8(FP), length
	CMPB ·vectorized(SB), $0
	JEQ  declined
	CMPQ length, $16
	JLT  declined

	// CX is the length of "http://" or "https://". A branch on which would be mispredicted.
	MOVQ    (text), R9
	MOVQ    $0x2f2f3a7074746800, R10 // "http://", after one byte
	MOVQ    $0x2f2f3a7370747468, R11 // "https://"
	XORQ    R9, R11
	SHLQ    $8, R9
	XORQ    R9, R10
	MOVL    $7, CX
	CMPQ    R11, $1
	CMOVQCS R11, R10
	ADCQ    $0, CX
	TESTQ   R10, R10
	JNE     declined

	// Most URLs fit a window, and end with their path.
	FIRST_ENDS
	CMPQ    path, length
	JLT     more
	CLAMP(authority)
	MOVQ    length, path
	MOVQ    parts+16(FP), R8
	XORL    R11, R11
	VPXOR   X0, X0, X0
	VMOVDQU X0, Parts_Query(R8)
	VMOVDQU X0, Parts_Fragment(R8)

	// The authority must end at a slash, or where the path does.
upToPath:
	LEAQ    -1(length), R9
	CMPQ    authority, R9
	CMOVQLT authority, R9
	MOVBLZX (text)(R9*1), R9
	MOVL    $0x2f, R10
	CMPQ    authority, path
	CMOVQEQ R10, R9
	CMPL    R9, R10
	JNE     giveUp

	MOVQ text, R9
	LEAQ -3(CX), R10
	PART(Parts_Scheme)
	ADDQ CX, R9
	MOVQ authority, R10
	SUBQ CX, R10
	PART(Parts_Netloc)
	BETWEEN((authority), path)
	PART(Parts_Path)
	MOVB $1, ok+24(FP)
	VZEROUPPER
	RET

more:
	LATER_ENDS(giveUp)

	// What ended the query may be a tab or a line break, and so may any byte of the fragment.
	MOVQ query, R9

inFragment:
	CMPQ R9, length
	JEQ  afterPath
	CMPB (text)(R9*1), $0x0d
	JLS  giveUp
	ADDQ $1, R9
	JMP  inFragment

afterPath:
	MOVQ parts+16(FP), R8
	XORL R11, R11
	BETWEEN(1(path), query)
	PART(Parts_Query)
	BETWEEN(1(query), length)
	PART(Parts_Fragment)
	JMP  upToPath

giveUp:
	VZEROUPPER

declined:
	MOVB $0, ok+24(FP)
	RET
