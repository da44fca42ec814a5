#pragma once

#include "ui/ui.h"

namespace kavics {

// A link's scene as a picture for the page: on a worksheet, in its key, or as a thumbnail.
struct Poster {
  std::string_view link;
  // Of a task that has several, from 0.
  int round = 0;
  // It shows a task's answer.
  bool is_key = false;
  float pixel_ratio = 1;
};

// Leaves the poster in `ui.paint`, and the open screen as it was. A task or a game is drawn for paper, and a
// figure as the screen has it. While `ui.host` is waiting for pictures, the poster may lack them.
Problem draw_poster(Ui& ui, const Poster& poster);

}  // namespace kavics
