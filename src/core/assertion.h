/* Run-time checks of what the kernel relies on. They are never for a caller's input, which gets a status. */
#ifndef GH_ASSERTION_H
#define GH_ASSERTION_H

/* The tests and the fuzzer define GH_ASSERTS. */
#ifdef GH_ASSERTS

#include <stdio.h>
#include <stdlib.h>

#define GH_ASSERT(condition)                                                                                           \
    ((condition) ? (void)0                                                                                             \
                 : (fprintf(stderr, "%s:%d: assertion failed: %s\n", __FILE__, __LINE__, #condition), abort()))

#else

#define GH_ASSERT(condition) ((void)sizeof(!(condition)))

#endif

#endif
