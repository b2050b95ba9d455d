/* Finds each body's group in a small hash table of layers and masks. */
#include "index/groups.h"

#include <string.h>

enum { SLOT_BITS = 8, SLOTS = 1 << SLOT_BITS, LAST_GROUP = GH_MAX_GROUPS - 1 };

_Static_assert(SLOTS > LAST_GROUP, "a search of the table must end at an empty slot");

gh_layers gh_any_bits(const gh_space *space) {
    const uint32_t *layers = space->layers, *masks = space->masks;
    gh_layers bits = space->shared_bits;
    for (uint32_t body = 0, count = layers ? space->count : 0; body < count; body++)
        bits = (gh_layers){bits.layer | layers[body], bits.mask | masks[body]};
    return bits;
}

static uint8_t find_or_add(gh_groups *groups, uint8_t *table, gh_layers bits) {
    uint32_t slot = (bits.layer * 0x9E3779B9U + bits.mask) * 0x85EBCA6BU >> (32 - SLOT_BITS);
    for (; table[slot] != GH_NO_GROUP; slot = (slot + 1) % SLOTS) {
        gh_layers known = groups->bits[table[slot]];
        if (known.layer == bits.layer && known.mask == bits.mask) return table[slot];
    }

    if (groups->count < GH_MAX_GROUPS) groups->bits[groups->count++] = bits;
    uint8_t group = (uint8_t)(groups->count - 1);
    if (group < LAST_GROUP) return table[slot] = group;

    groups->bits[group].layer |= bits.layer;
    groups->bits[group].mask |= bits.mask;
    return group;
}

void gh_group_bodies(gh_groups *groups, const gh_space *space, gh_layers others, uint8_t *group_of) {
    uint8_t table[SLOTS];
    memset(table, GH_NO_GROUP, sizeof table);
    groups->count = 0;

    uint32_t distinct = space->layers ? space->count : 1;
    for (uint32_t body = 0; body < distinct; body++) {
        /* Bits that none of the others answer to would only split a group. */
        gh_layers own = gh_layers_of_whole(space, body), bits = {own.layer & others.mask, own.mask & others.layer};
        group_of[body] = bits.layer && bits.mask ? find_or_add(groups, table, bits) : GH_NO_GROUP;
    }
    memset(group_of + distinct, group_of[0], space->count - distinct);
}

uint64_t gh_partner_groups(const gh_groups *groups, gh_layers body) {
    uint64_t partners = 0;
    for (uint32_t group = 0; group < groups->count; group++)
        partners |= (uint64_t)gh_can_pair(body, groups->bits[group]) << group;
    return partners;
}
