//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "neon_arm64.h"

#define start     R7 // of the authority
#define authority R8 // where each part ends
#define path      R9
#define query     R10
#define result    R11
#define partStart R12
#define partSize  R13

// KINDS gives a bit to each kind of byte at which a part stops:
//
//	0x01 tab, line feed, carriage return    0x04 '?'    0x10 '[', ']'
//	0x02 '#'                                0x08 '/'    0x20 above 0x7F
#define endsAuthority V20
#define endsPath      V21
#define endsQuery     V22
#define hashes        V23

// The starts "https://" and, after one byte, "http://". Then byLowNibble, byHighNibble and bitWeights.
DATA tables<>+0(SB)/8, $0x2f2f3a7370747468
DATA tables<>+8(SB)/8, $0x2f2f3a7074746800
DATA tables<>+16(SB)/8, $0x2020202022202020
DATA tables<>+24(SB)/8, $0x2c20312030212120
DATA tables<>+32(SB)/8, $0x00001000040a0001
DATA tables<>+40(SB)/8, $0x2020202020202020
DATA tables<>+48(SB)/8, $0x8040201008040201
DATA tables<>+56(SB)/8, $0x8040201008040201
GLOBL tables<>(SB), RODATA|NOPTR, $64

// PART writes the string from partStart to end, or an empty one, which must not point past the text.
#define PART(end, field) \
	SUBS partStart, end, partSize     \
	CSEL GT, partStart, ZR, partStart \
	CSEL GT, partSize, ZR, partSize   \
	ADD  text, partStart              \
	STP  (partStart, partSize), field(result)

// func webURLNEON(s string, parts *Parts) (ok bool)
TEXT ·webURLNEON(SB), NOSPLIT, $0-25
	MOVD s_base+0(FP), text
	MOVD s_len+8(FP), length
	MOVD parts+16(FP), result
	SUBS $16, length, last
	BLT  declined

	// A branch on which of the two schemes it is would be mispredicted.
	MOVD  $tables<>(SB), scratch
	LDP.P 16(scratch), (R12, R13)
	MOVD  (text), R14
	LSL   $8, R14, R15
	MOVD  $7, start
	CMP   R12, R14
	CINC  EQ, start, start
	CCMP  NE, R13, R15, $4        // 4 is the flag for "equal"
	BNE   declined

	VLD1  (scratch), [byLowNibble.B16, byHighNibble.B16, bitWeights.B16]
	VMOVI $15, fifteens.B16
	VMOVI $0x3f, endsAuthority.B16
	VMOVI $0x07, endsPath.B16
	WINDOW
	KINDS(V0)
	KINDS(V1)
	KINDS(V2)
	KINDS(V3)
	MATCHES(endsAuthority, R14)
	MATCHES(endsPath, R15)
	GATHER(R14, authority)
	LSR   start, authority
	LSL   start, authority
	TRAILING_ZEROS(authority)

	// Most URLs fit the window, and end with their path.
	CMP  $64, length
	CCMP LE, R15, $0, $0
	BNE  more
	CMP  length, authority
	CSEL GT, length, authority, authority
	MOVD length, path
	STP  (ZR, ZR), Parts_Query(result)
	STP  (ZR, ZR), Parts_Fragment(result)

	// The authority must end at a slash, or where the path does.
upToPath:
	CMP   path, authority
	CSEL  EQ, ZR, authority, scratch
	MOVBU (text)(scratch), scratch
	MOVD  $0x2f, R14
	CCMP  NE, scratch, R14, $4
	BNE   declined

	SUB  $3, start, partSize
	STP  (text, partSize), Parts_Scheme(result)
	ADD  start, text, partStart
	SUB  start, authority, partSize
	STP  (partStart, partSize), Parts_Netloc(result)
	MOVD authority, partStart
	PART(path, Parts_Path)
	MOVD $1, scratch
	MOVB scratch, ok+24(FP)
	RET

more:
	CMP  $64, authority
	BEQ  declined
	GATHER(R15, path)
	TRAILING_ZEROS(path)
	CBNZ R15, pathEnded
	SEARCH(endsPath, ZR, path, nextOfPath, foundPathEnd)

pathEnded:
	MOVD  path, query
	VMOVI $0x03, endsQuery.B16
	VMOVI $0x23, hashes.B16

	// Most long queries run to the end. Pass over 64 bytes at a time while none is '#' or below.
wideStep:
	ADD   $64, query, R14
	CMP   length, R14
	BGT   narrow
	ADD   query, text, scratch
	VLD1  (scratch), [V0.B16, V1.B16, V2.B16, V3.B16]
	VUMIN V1.B16, V0.B16, V0.B16
	VUMIN V3.B16, V2.B16, V2.B16
	VUMIN V2.B16, V0.B16, V0.B16
	VUMIN hashes.B16, V0.B16, V1.B16
	VCMEQ V1.B16, V0.B16, V0.B16
	NIBBLES
	CBNZ  scratch, narrow
	MOVD  R14, query
	B     wideStep

narrow:
	SEARCH(endsQuery, ZR, query, nextOfQuery, foundQueryEnd)

	// What ended the query may be a tab or a line break, and so may any byte of the fragment.
	MOVD query, R14

inFragment:
	CMP   length, R14
	BEQ   afterPath
	MOVBU (text)(R14), scratch
	ADD   $1, R14
	CMP   $0x0d, scratch
	BHI   inFragment

declined:
	MOVB ZR, ok+24(FP)
	RET

afterPath:
	ADD $1, path, partStart
	PART(query, Parts_Query)
	ADD $1, query, partStart
	PART(length, Parts_Fragment)
	B   upToPath
