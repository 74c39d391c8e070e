/* A starting point for the fuzzer: every directive and macro operator. */
#define NONE
#define ID(x) x
#define TEXT(x) #x
#define JOIN(a, b) a ## b
#define LIST(first, ...) first __VA_OPT__(, ID(__VA_ARGS__) #first) #__VA_OPT__(first ## first)
#define LOG(format, rest...) log(format, ## rest) \
  NONE
#define SELF SELF + ID(SELF) ID
#pragma once
#pragma push_macro("ID")
#pragma pack(push, 2)
#if defined(ID) && !defined OTHER ? 1u << 3 > -2 / 1 % 4 : 'a' == L'\n'
LIST(a) LIST(b, SELF, (1, 2)) JOIN(<, <=) JOIN(, x) TEXT("a\\" '"' b)
#elif __has_include(<absent.h>) || __has_include_next("absent.h")
#include "absent.h"
#error don't
#else
#ifndef ID
#endif
#endif
#undef ID
#pragma pop_macro("ID")
#line 40 "other.c"
LOG(1) LOG(2, SELF(3), // note
#ifdef NONE
  __LINE__ __FILE__ __COUNTER__ __DATE__
#endif
) _Pragma("pack(pop)") 1.5e+3f u8"é" %: <: :>
#warning the end
