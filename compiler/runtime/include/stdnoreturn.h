/* Functions that do not return. */
#ifndef _STDNORETURN_H
#define _STDNORETURN_H

#ifdef __TINYC__
#define noreturn
#else
#define noreturn _Noreturn
#endif

#endif
