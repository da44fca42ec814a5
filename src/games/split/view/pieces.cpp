#include "games/split/view/pieces.h"

#include "ui/widgets/pebble.h"

namespace kavics::splitting {

void Piece::draw(Ui& ui, const Track& track, int from, const Look& look) const {
  const float time = look.jumps ? 0 : kSlow;
  std::vector<Point> places;
  float pitch = 0;
  for (int i = 0; i < size; ++i) {
    const std::string id = concat({"split/pebble/", first + i});
    places.push_back(ui.motion.ease(id, track.at(from + i), time));
    pitch = ui.motion.ease(id + "/size", track.pitch, time);
  }
  for (const auto& [colour, width] : {std::pair(look.edge, 1.18f), {look.tray, 1.06f}}) {
    if (colour.alpha == 0) continue;
    ui.paint.disc(places[0], pitch * width / 2, colour);
    for (int i = 1; i < size; ++i) ui.paint.line(places[i - 1], places[i], colour, pitch * width);
  }
  for (int i = 0; i < size; ++i) {
    const bool is_before = i < look.cut;
    const Point apart =
        look.cut == 0 ? Point() : (places[look.cut] - places[look.cut - 1]) * (is_before ? -0.08f : 0.08f);
    pebble(ui, places[i] + apart, pitch * 0.4f, first + i);
  }
}

Pieces::Pieces(const Match<SplitRules>& match, const Taps& taps) {
  const auto add = [this](Piece piece) {
    all.insert(std::ranges::find_if(all, [&](const Piece& other) { return other.size < piece.size; }), piece);
  };
  int pebbles = 0;
  for (const int size : match.rules().sizes) add({std::exchange(pebbles, pebbles + size), size});
  for (int ply = 1; ply <= match.ply(); ++ply) {
    const Cut cut = match.move(ply);
    int gap = taps.gaps[ply - 1];
    auto piece = std::ranges::find_if(all, [&](const Piece& each) {
      return each.size == cut.heap && (gap == each.first + cut.smaller || gap == each.first + cut.larger());
    });
    if (piece == all.end()) {
      piece = std::ranges::find(all, cut.heap, &Piece::size);
      gap = piece->first + cut.smaller;
    }
    const int first = piece->first;
    all.erase(piece);
    add({first, gap - first, ply});
    add({gap, first + cut.heap - gap, ply});
    gaps.push_back(gap);
  }
}

}  // namespace kavics::splitting
