/* Stands in for index/tree_join.c in `gridhit/pairs`. A tree repays its building only in a space that is kept, and
 * that entry has none, so the sweep takes its turn. */
#include "index/tree_join.h"

bool gh_tree_join(gh_collector *collector, gh_space *many) {
    (void)collector;
    (void)many;
    return false;
}
