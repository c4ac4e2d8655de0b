//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

#define class   R7
#define invert  R8 // all ones if the class is the bytes that are not in Class.unlike
#define result  R9
#define anyKind V20

// For byHighNibble: the bit that stands for each nibble in Class.unlike. Then bitWeights.
DATA tables<>+0(SB)/8, $0x8040201008040201
DATA tables<>+8(SB)/8, $0
DATA tables<>+16(SB)/8, $0x8040201008040201
DATA tables<>+24(SB)/8, $0x8040201008040201
GLOBL tables<>(SB), RODATA|NOPTR, $32

// PREPARE makes KINDS give some bit to the bytes in Class.unlike, and none to the others.
#define PREPARE \
	SUB   $16, length, last                             \
	FMOVQ Class_unlike(class), F16                      \
	MOVD  $tables<>(SB), scratch                        \
	VLD1  (scratch), [byHighNibble.B16, bitWeights.B16] \
	VMOVI $15, fifteens.B16                             \
	VMOVI $255, anyKind.B16                             \
	MOVD  Class_flip(class), invert                     \
	MVN   invert, invert

// func maskNEON(c *Class, s string) (m uint64)
TEXT ·maskNEON(SB), NOSPLIT, $0-32
	MOVD c+0(FP), class
	MOVD s_base+8(FP), text
	MOVD s_len+16(FP), length
	PREPARE
	WINDOW
	KINDS(V0)
	KINDS(V1)
	KINDS(V2)
	KINDS(V3)
	MATCHES(anyKind, R10)
	EOR  invert, R10
	GATHER(R10, result)
	MOVD result, m+24(FP)
	RET

// func indexNEON(c *Class, s string) (at int)
TEXT ·indexNEON(SB), NOSPLIT, $0-32
	MOVD c+0(FP), class
	MOVD s_base+8(FP), text
	MOVD s_len+16(FP), length
	PREPARE
	MOVD $0, result
	SEARCH(anyKind, invert, result, next, found)
	MOVD result, at+24(FP)
	RET
