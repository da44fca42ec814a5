#include "games/dobble/course/flower.h"

namespace kavics::dobble {

void draw_closed_twig(Ui& ui, const Flower& flower, int place) {
  const Disc twig = flower.twig(place);
  ui.paint.line(flower.symbol(place).centre, twig.centre, ui.theme.line, 3);
  ui.paint.disc(twig.centre, twig.radius, ui.theme.dark_square);
  ui.paint.text(twig.centre, "?", {std::max(std::round(twig.radius * 0.7f), kStrong.size), true},
                ui.theme.muted);
}

void draw_bunch(Ui& ui, const Gallery& gallery, Disc twig, int symbol, int count, Colour rim) {
  // From seven on, one of them lies in the middle.
  const int around = count < 7 ? count : count - 1;
  const float sine = std::sin(kPi / std::max(around, 2));
  const float radius = 0.92f * sine / (1 + sine);
  for (int card = 0; card < count; ++card) {
    const Point at =
        card < around ? twig.at(polar(card * kFullTurn / around - kPi / 2, 1 - radius)) : twig.centre;
    draw_blank(ui, {at, twig.radius * radius}, rim);
    gallery.draw(ui, symbol, at, twig.radius * radius * 1.4f);
  }
}

}  // namespace kavics::dobble
