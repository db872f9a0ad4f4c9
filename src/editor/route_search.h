// Asks the solver about a document, while the editor goes on running.
#ifndef FEELKIT_EDITOR_ROUTE_SEARCH_H
#define FEELKIT_EDITOR_ROUTE_SEARCH_H

#include "analysis/solve/solve.h"
#include "app/platform.h"
#include "editor/document.h"

typedef struct RouteSearch {
    Level *level;
    SolveJob job;
    PlatformTask *task; // until it is done
    // The document's, when the search began:
    guint64 revision;
    GridPoint origin;
} RouteSearch;

RouteSearch *route_search_start(const Document *document, const Feel *feel, GError **error);
// Stops the search if it is still running.
void route_search_destroy(RouteSearch *search);

// Call it on every frame.
void route_search_poll(RouteSearch *search);
// NULL while the search is running.
const Solution *route_search_solution(const RouteSearch *search);
// Whether the document or the way that the hero moves has changed since.
bool route_search_is_stale(const RouteSearch *search, const Document *document, const Feel *feel);
// Its progress or its answer, in a sentence or two. The caller frees it.
char *route_search_describe(const RouteSearch *search);

#endif
