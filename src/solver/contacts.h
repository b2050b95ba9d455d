/* Resting contacts. They lie in blocks of four that share no body, whatever the lane count. So solving a block at once
 * gives the bits that solving its contacts in turn does. */
#ifndef GH_CONTACTS_H
#define GH_CONTACTS_H

#include "solver/solver.h"

enum { GH_CONTACT_LANES = 4 };

typedef float gh_contact_column[GH_CONTACT_LANES];

/* Along x, along y and round the rim. The last is spare. */
typedef float gh_row __attribute__((vector_size(16), aligned(4), may_alias));

/* Impulses are changes of relative speed, so that no mass has to fit a float. */
typedef struct gh_contact_block {
    gh_stepped *a[GH_CONTACT_LANES], *b[GH_CONTACT_LANES];
    gh_contact_column nx, ny;
    gh_row response_a[GH_CONTACT_LANES], response_b[GH_CONTACT_LANES]; /* of each body, to an impulse of 1 */

    /* For velocities. */
    gh_contact_column impulse, drag; /* along the normal and the tangent, in this substep */
    gh_contact_column friction;
    gh_contact_column drag_share; /* the drag that stops a sliding speed of 1 */
    gh_contact_column allowed;    /* the closing speed that shuts the gap. Infinite for one that is to bounce */

    /* For places. */
    gh_contact_column base; /* the gap to be mended, less the part of the bodies' moves that lies along the normal */
    gh_contact_column push;

    /* The gap of two circles is the length of `offset` plus their moves, less `reach`. Any other is the part of their
     * moves that lies along the normal, less `reach`. */
    gh_contact_column offset_x, offset_y, reach;
    gh_contact_column gap; /* as the substep starts, and not below 0 */
    gh_contact_column rest_speed, dead_speed;
    gh_contact_column pushed; /* above 0 once it has */

    gh_near_pair *pairs[GH_CONTACT_LANES];
    uint32_t count;
} gh_contact_block;

GH_INLINE gh_contact_block *gh_block_in(const gh_list *list, uint32_t at) {
    GH_ASSERT(at < list->count);
    return ((gh_contact_block **)list->items)[at];
}

/* The closing speed above which a meeting of a contact is an impact. */
GH_INLINE double gh_impact_speed_of(const gh_near_pair *contact) {
    return gh_least(contact->block->rest_speed[contact->lane], contact->block->dead_speed[contact->lane]);
}

/* ---- contacts.c ---- */

/* Makes a pair of stepped bodies a contact, unless it is one. One that `is_dead` does not bounce. */
void gh_add_contact(gh_solver *solver, gh_near_pair *pair, bool is_dead);

/* Makes contacts of the pairs in solver->resting. */
void gh_add_resting_contacts(gh_solver *solver);

/* Gives the contacts that are not of two circles their normals and reaches, as the substep starts. */
void gh_measure_contacts(gh_solver *solver);

/* Marks the pairs and bodies of the contacts that have pushed, and the bodies that are carried. */
void gh_close_contacts(gh_solver *solver);

/* ---- contact_solver.c ---- */

/* How many times its least number of iterations a solve may take. Few contacts can afford many. */
uint32_t gh_effort_of(const gh_solver *solver);

/* Undoes the overlaps of measured contacts, without touching speeds. */
void gh_solve_places(gh_solver *solver);

/* Changes velocities so that no contact closes. It starts from the last impulses times `warmth`. */
void gh_solve_velocities(gh_solver *solver, float warmth);

/* Predicts the contacts that will have an impact in this substep. */
void gh_check_contacts(gh_solver *solver);

#endif
