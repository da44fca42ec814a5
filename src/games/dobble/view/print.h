#pragma once

#include "games/dobble/model/recipe.h"
#include "games/dobble/view/cards.h"

namespace kavics::dobble {

// Where everything goes on paper: the PrintJob of web/src/dobble/jobs.ts. Lays out any card that is not yet.
Json print_job(const Catalogue& strings, const Recipe& recipe, Cards& cards);

}  // namespace kavics::dobble
