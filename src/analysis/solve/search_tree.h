// The states that a search has found, and the queues in which they wait to be expanded.
#ifndef FEELKIT_ANALYSIS_SOLVE_SEARCH_TREE_H
#define FEELKIT_ANALYSIS_SOLVE_SEARCH_TREE_H

#include "analysis/solve/heap.h"
#include "analysis/solve/moves.h"
#include "analysis/solve/novelty.h"
#include "analysis/solve/search.h"

// A state, stored as its parent and a move. Most nodes are never expanded and need no SimState.
typedef struct Node {
    guint parent;
    int state;  // an index in Search.states, or -1
    int pushed; // see world_track_pushed()
    float cost;
    float supported_estimate; // the estimate at the last supported state
    float input_penalty; // seconds charged for the changes of input so far, to keep routes plain
    uint16_t ticks;
    Move move;
    uint8_t rank;
    uint8_t passes;      // how often it has been expanded
    bool touched;        // has touched SearchQuery.via
    bool at_edge;        // the last tick on which a jump is possible
    bool hold_continued; // its move has already been followed further
    bool is_replayed;    // a route that is being repaired went on from here, with `replayed_keys`
    uint8_t replayed_keys;
} Node;

typedef struct SavedState {
    SimState hero;
    SimSnapshot *snapshot;
} SavedState;

// A node is expanded twice: with the usual holds, and later with holds of odd lengths.
typedef enum Pass { PASS_REGULAR, PASS_IRREGULAR, PASS_COUNT } Pass;

typedef enum Queue {
    QUEUE_GREEDY,   // heads for the target
    QUEUE_GROUNDED, // the same for grounded states, which airborne ones would outnumber
    QUEUE_EXPLORE,  // spreads out evenly, for when the heuristic misleads
    QUEUE_COUNT
} Queue;

typedef struct Search {
    SolveContext *context;
    const SearchQuery *query;
    const SimState *now; // the Sim's
    GArray *nodes, *states;
    size_t snapshot_bytes;
    Novelty novelty;
    Heap queues[QUEUE_COUNT]; // of node * PASS_COUNT + pass
    int64_t first_tick;       // Solution.searched_ticks when this search began
    int step, min_hold, max_hold;
    double first_estimate, best_estimate;
    guint nearest;
    double target_estimate; // an estimate below this ends the search
    bool found, at_goal;
} Search;

static inline Node *search_tree_node(const Search *search, guint index) {
    return &g_array_index(search->nodes, Node, index);
}

static inline const SavedState *search_tree_saved_state(const Search *search, const Node *node) {
    return &g_array_index(search->states, SavedState, node->state);
}

// The node's state, in the Sim's present world.
NoveltyState search_tree_describe(const Search *search, const Node *node, const SimState *state);
void search_tree_enqueue(Search *search, guint index, Pass pass, NoveltyState described);
// Adds the node and queues it. Returns its index.
guint search_tree_add(Search *search, Node node, const NoveltyState *described);
// Keeps a state unless it has been seen.
NoveltyRank search_tree_add_if_novel(Search *search, Node node, const SimState *state);
// Runs one more tick of the node's move. Returns false if the move succeeded or failed.
bool search_tree_advance(Search *search, Node *node);
// Stores the Sim's present state as the node's.
void search_tree_save_state(Search *search, guint index);
// Puts the Sim in the node's state.
void search_tree_restore(Search *search, guint index);
GByteArray *search_tree_route_to(const Search *search, guint index);

#endif
