#include "work.h"

#include <stdio.h>

uint64_t blocks_run;

// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __sanitizer_cov_trace_pc(void) {
    blocks_run++;
}

void check_ratio(const char *name, double work, double easy_work, double most) {
    describe_case("%s: %.2f times the work, over %g", name, work / easy_work, most);
    printf("%s: %.2f\n", name, work / easy_work);
    CHECK(work <= most * easy_work);
}
