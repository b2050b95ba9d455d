/* Sorts bodies into groups that pair with the same others, so that a broad phase can keep strangers apart. */
#ifndef GH_GROUPS_H
#define GH_GROUPS_H

#include "space/space.h"

/* The last group takes whatever the others have no room for. */
enum { GH_MAX_GROUPS = 64, GH_NO_GROUP = GH_MAX_GROUPS };

typedef struct gh_groups {
    uint32_t count;
    gh_layers bits[GH_MAX_GROUPS]; /* of any body in the group */
} gh_groups;

/* The bits that any body of the space has. */
gh_layers gh_any_bits(const gh_space *space);

/* Writes the group of each body, for pairs with bodies that have the bits `others` between them. One that can pair with
 * none of those gets GH_NO_GROUP. */
void gh_group_bodies(gh_groups *groups, const gh_space *space, gh_layers others, uint8_t *group_of);

/* One bit for each of the groups that could pair with such a body. */
uint64_t gh_partner_groups(const gh_groups *groups, gh_layers body);

#endif
