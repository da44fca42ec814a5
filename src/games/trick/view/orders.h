#pragma once

#include "ui/ui.h"

namespace kavics::trick {

struct Orders {
  int cards = 3;
  int chosen = 0;  // from 1; 0 is none
  bool on_felt = true;
  bool pickable = false;
};

// Every order of three or four cards, as bars, with the steps that it stands for. Returns the one chosen now.
int show_orders(Ui& ui, Rect rect, const Orders& spec);

}  // namespace kavics::trick
