//go:build !purego

#include "textflag.h"
#include "neon_arm64.h"

#define offset  R7
#define colons  V20
#define slashes V21

// func indexColonSlashesNEON(s string) (at int)
// Each turn tries 16 places, and so reads 18 bytes.
TEXT ·indexColonSlashesNEON(SB), NOSPLIT, $0-24
	MOVD  s_base+0(FP), text
	MOVD  s_len+8(FP), length
	SUB   $18, length, last
	VMOVI $0x3a, colons.B16
	VMOVI $0x2f, slashes.B16
	MOVD  $-16, offset

next:
	ADD   $16, offset
	MOVE_BACK(offset)
	LOAD(offset, V0)
	FMOVQ 1(scratch), F1
	FMOVQ 2(scratch), F2
	VCMEQ colons.B16, V0.B16, V0.B16
	VCMEQ slashes.B16, V1.B16, V1.B16
	VCMEQ slashes.B16, V2.B16, V2.B16
	VAND  V1.B16, V0.B16, V0.B16
	VAND  V2.B16, V0.B16, V0.B16
	NIBBLES
	CBNZ  scratch, found
	BLT   next                        // the flags are still those of MOVE_BACK
	MOVD  length, at+16(FP)
	RET

found:
	TRAILING_ZEROS(scratch)
	ADD  scratch>>2, offset
	MOVD offset, at+16(FP)
	RET
