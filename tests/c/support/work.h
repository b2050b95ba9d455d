/* Counts the kernel's basic blocks, as a measure of work that no machine's speed affects. */
#ifndef TEST_WORK_H
#define TEST_WORK_H

#include "check.h"

#include <stdint.h>

extern uint64_t blocks_run;

/* The work of a call, which must succeed. */
#define WORK(call) (blocks_run = 0, CHECK((call) == GH_OK), (double)blocks_run)

/* Prints the ratio of the two, which must not be above `most`. */
void check_ratio(const char *name, double work, double easy_work, double most);

#endif
