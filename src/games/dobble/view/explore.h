#pragma once

#include "games/dobble/view/explore_build.h"
#include "games/dobble/view/explore_crossing.h"
#include "games/dobble/view/explore_formula.h"
#include "ui/activity.h"

namespace kavics::dobble {

inline constexpr std::string_view kTopicWords[] = {"fano", "grid", "matrix", "formula", "build", "missing"};
inline constexpr Key kTopic = Key::choice("topic", Key::Role::setting, kTopicWords, 1);
// The work on the missing cards.
inline constexpr Key kFoundSymbols = Key::text("chosen", Key::Role::progress);
inline constexpr const Key* kExploreKeys[] = {&kTopic,         &kSize,        &kPickedCards,
                                              &kPickedSymbols, &kFormulaCard, &kFormulaPlace,
                                              &kFormulaRival,  &kBuiltPlaces, &kFoundSymbols};

std::unique_ptr<Activity> open_explore(const Start& start);

}  // namespace kavics::dobble
