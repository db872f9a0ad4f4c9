#include "analysis/solve/confirm.h"

// For a query with a budget of its own, which each repair is given again.
enum { MAX_BUDGETED_REPAIRS = 4 };

// A long route may part from its replay at every group of bodies. A repair therefore goes only this
// many seconds further before it is played again, instead of searching all the way to the goal.
static const double repair_stride_seconds = 5;

static bool repairs_in_strides(const SearchQuery *query) {
    return query->stride == 0 && query->tick_budget == 0 && !query->via;
}

static bool needs_replay(const SearchQuery *query, SearchResult result) {
    return result.found && !result.is_exact &&
           (result.at_goal || query->ends_at_via || repairs_in_strides(query));
}

// A route that reached its target from a restored state may stop just short of it from the start,
// so its last keys are held a little longer. The search drops the ticks that are not needed.
static void hold_last_keys(GByteArray *route, int ticks) {
    for (int i = 0; i < ticks && route->len > 0; i++) {
        uint8_t keys = route->data[route->len - 1];
        g_byte_array_append(route, &keys, 1);
    }
}

// A search plays its prefix exactly. So with the route as the prefix, it either ends at once or
// carries on from where that input really leads.
SearchResult confirm_search(SolveContext *context, const SearchQuery *query) {
    SearchResult result = search_run(context, query);
    SearchQuery repair = *query;
    repair.time_left = NULL;
    repair.stride = repairs_in_strides(query) ? repair_stride_seconds : query->stride;
    while (needs_replay(query, result)) {
        if (query->tick_budget > 0 && repair.repairs > MAX_BUDGETED_REPAIRS) {
            result.found = false;
            break;
        }
        g_autoptr(GByteArray) route = result.route;
        hold_last_keys(route, control_ticks(&context->job->feel, 0.1));
        repair.prefix = route;
        repair.repairs++;
        result = search_run(context, &repair);
    }
    return result;
}
