#pragma once

#include "ui/widgets/flow.h"

namespace kavics {

// Whether the device has a voice of its own for the page's language. web/src/speech.ts finds out, and speaks.
bool has_voice(const Ui& ui);

// The button that has `text` spoken. Without a voice there is none. `text` must not hold a player's name.
void read_aloud(Ui& ui, Rect rect, Look look, std::string_view text);
// The same in a row of its own.
void read_aloud(Ui& ui, Flow& flow, std::string_view text);

}  // namespace kavics
