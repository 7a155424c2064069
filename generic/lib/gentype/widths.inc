// Runs BODY for the current TYPE at each width. A width may use those before it, and so 3
// follows 4.
#define WIDTH 1
#include BODY
#undef WIDTH

#define WIDTH 2
#include BODY
#undef WIDTH

#define WIDTH 4
#include BODY
#undef WIDTH

#define WIDTH 3
#include BODY
#undef WIDTH

#define WIDTH 8
#include BODY
#undef WIDTH

#define WIDTH 16
#include BODY
#undef WIDTH
