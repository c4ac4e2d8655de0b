//go:build !purego

#include "textflag.h"

// Invariant: no load touches a byte outside the string.

#define text    SI
#define length  DX
#define offset  CX
#define last    R8
#define colons  Y4
#define slashes Y5

DATA colon<>+0(SB)/4, $0x3a3a3a3a
GLOBL colon<>(SB), RODATA|NOPTR, $4

DATA slash<>+0(SB)/4, $0x2f2f2f2f
GLOBL slash<>(SB), RODATA|NOPTR, $4

// COLON_SLASHES sets each byte of out where "://" starts, for 32 places. It reads 34 bytes.
#define COLON_SLASHES(ahead, out) \
	VPCMPEQB (ahead+0)(text)(offset*1), colons, out \
	VPCMPEQB (ahead+1)(text)(offset*1), slashes, Y2 \
	VPCMPEQB (ahead+2)(text)(offset*1), slashes, Y3 \
	VPAND    Y2, out, out                           \
	VPAND    Y3, out, out

// func indexColonSlashes(s string) (at int)
TEXT ·indexColonSlashes(SB), NOSPLIT, $0-24
	CMPB         ·vectorized(SB), $0
	JEQ          portable
	MOVQ         s_base+0(FP), text
	MOVQ         s_len+8(FP), length
	MOVQ         length, last
	SUBQ         $34, last           // the last offset at which 34 bytes can be read
	JLT          portable
	VPBROADCASTD colon<>(SB), colons
	VPBROADCASTD slash<>(SB), slashes
	XORL         offset, offset
	LEAQ         -32(last), R9
	JMP          more

twoVectors:
	COLON_SLASHES(0, Y0)
	COLON_SLASHES(32, Y1)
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
	COLON_SLASHES(0, Y0)
	VPMOVMSKB Y0, AX
	TESTL     AX, AX
	JNE       found
	CMPQ      offset, last
	LEAQ      32(offset), offset
	JLT       oneVector
	MOVQ      length, at+16(FP)
	VZEROUPPER
	RET

found:
	TZCNTQ AX, AX
	ADDQ   offset, AX
	MOVQ   AX, at+16(FP)
	VZEROUPPER
	RET

portable:
	JMP ·indexColonSlashesPortable(SB)
