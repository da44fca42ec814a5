// A game that is small enough to show every pebble in its own place, so that a cut rolls them apart.
#include "duel/targets.h"
#include "duel/track.h"
#include "games/split/view/board.h"
#include "games/split/view/pieces.h"
#include "ui/widgets/label.h"
#include "ui/widgets/pebble.h"

namespace kavics::splitting {
namespace {

constexpr float kLargestPebblePitch = 104;
constexpr float kAmplePitch = 76;
constexpr float kLeastPebblePitch = 24;
// Of the heaps that count for nothing, a child can know those up to here.
constexpr int kLargestPictured = 10;

// Across the gap after the pebble `part` - 1, from `near` to `far` pitches out on both sides.
void draw_cut(Ui& ui, const Track& track, int part, float near, float far, Colour colour, float width) {
  const Point along = track.at(part) - track.at(part - 1);
  const Point out = Point{-along.y, along.x} * (track.pitch / length(along));
  const Point gap = track.at(part - 0.5f);
  for (const float side : {-1.f, 1.f})
    ui.paint.line(gap + out * (side * near), gap + out * (side * far), colour, width);
}

// Small heaps in a row, each with room round it.
std::vector<Track> shelve(Rect shelf, const std::vector<int>& sizes) {
  constexpr float kBetween = 0.5f;
  const float length = total_of(sizes) + count_of(sizes) * kBetween;
  const float pitch = std::min(shelf.w / std::max(length, 1.f), shelf.h * 0.6f);
  float x = shelf.centre().x + (1 + kBetween - length) * pitch / 2;
  std::vector<Track> tracks;
  for (const int size : sizes) {
    tracks.push_back({{x, shelf.centre().y}, size, pitch});
    x += (size + kBetween) * pitch;
  }
  return tracks;
}

}  // namespace

std::vector<int> SplitBoard::heaps_to_leave(const DuelScene& scene) const {
  std::vector<int> heaps;
  // A lone heap is left out of a hint, since it is the question.
  const int largest = match_.position(0).front().size - (rules().sizes.size() == 1 ? 1 : 0);
  for (int heap = 2; heap <= kLargestPictured && !rules().equal; ++heap) {
    const bool is_hinted = scene.clues.step > 1 && heap <= largest && match_.is_lost({{heap, 1}});
    if (is_hinted || scene.known.has(heap)) heaps.push_back(heap);
  }
  return heaps;
}

std::optional<std::string> SplitBoard::show_trays(Ui& ui, Rect area, const DuelScene& scene) {
  if (total_of(rules().sizes) > Pieces::kMostPebbles) return {};
  ui.figure_height = kMiddlingFigure;
  Pieces::Taps& taps = ui.motion.state<Pieces::Taps>("split/taps");
  const Pieces pieces(match_, taps);
  const bool is_over = match_.is_over();
  const bool is_low = area.h < kTight;
  const bool shows_idea = scene.clues.step > 1;
  const std::vector<int> legend = is_over ? std::vector<int>() : heaps_to_leave(scene);
  const bool has_legend = !legend.empty();
  const Rect top = has_legend ? area.cut_top(is_low ? kTinyCell : kSmallCell, 4) : Rect();

  // A finished game is put together again, to show every cut.
  std::vector<int> live;
  std::vector<int> finished;
  for (const Piece& piece : pieces.all)
    (rules().most_of(piece.size) > 0 ? live : finished).push_back(piece.size);
  Targets targets(ui, scene, match_.ply());
  const float shelf_height = is_over || (ui.on_paper && finished.empty()) ? 0
                             : is_low                                     ? kPadding + 4
                                                                          : kSmallCell;
  // Pebbles keep the size that they had at the start, unless that was small.
  const float largest_pitch =
      std::clamp(area.w / match_.position(0).front().size, kAmplePitch, kLargestPebblePitch);
  const auto lay_out = [&] {
    return stacked_tracks({area.x, area.y, area.w, area.h - shelf_height}, is_over ? rules().sizes : live,
                          largest_pitch, true);
  };
  if (!is_over && lay_out()[0].pitch < kTouchSize) targets.ask_to_confirm(area, ui.say("split.choose"));
  std::vector<Track> tracks = lay_out();
  if (tracks[0].pitch < kLeastPebblePitch && !is_over) return {};

  const Rect shelf = is_over ? area : area.cut_bottom(shelf_height);
  if (!finished.empty()) ui.describe("split/finished", Role::text, finished_text(ui), shelf);
  if (has_legend) draw_traps(ui, top.inset(0, top.h * 0.1f), legend, shows_idea && has_usual_pattern());
  if (is_over) {
    draw_all_cuts(ui, pieces, tracks, scene);
    return "";
  }
  for (const Track& track : shelve(shelf, finished)) tracks.push_back(track);

  std::vector<int> pointed(pieces.all.size());
  {
    const Ui::Group cuts(ui, {"split/cuts", Role::board, ui.say("split.cuts"), area});
    for (int i = 0, copy = 0; i < count_of(live); ++i) {
      copy = i > 0 && live[i - 1] == live[i] ? copy + 1 : 0;
      pointed[i] = add_gaps(ui, targets, tracks[i], {live[i], copy}, scene.mode == Mode::moving);
      if (pointed[i] > 0) taps.gaps[match_.ply()] = static_cast<uint8_t>(pieces.all[i].first + pointed[i]);
    }
  }

  // Gold is what counts for nothing: twins, the heaps of the legend, and beside those the finished heaps.
  std::vector<bool> is_gold(pieces.all.size());
  for (int i = count_of(live); i < count_of(pieces.all); ++i) is_gold[i] = has_legend;
  for (int i = 0; i < count_of(live); ++i) {
    if (std::ranges::count(legend, live[i]) > 0) is_gold[i] = true;
    if (is_gold[i] || i + 1 == count_of(live) || live[i + 1] != live[i]) continue;
    if (!has_usual_pattern() || !(scene.is_plain || shows_idea)) continue;
    is_gold[i] = is_gold[i + 1] = true;
    if (tracks[i].across >= live[i]) draw_partners(ui, tracks[i], tracks[i + 1], live[i]);
  }
  const Colour tray = ui.on_paper ? ui.theme.well : ui.theme.paper;
  for (int i = 0; i < count_of(pieces.all); ++i) {
    const Piece& piece = pieces.all[i];
    const bool is_live = i < count_of(live);
    if (is_live && is_worth_a_look(scene, piece.size)) tracks[i].band(ui, 0, piece.size - 1, kWhite, 1.26f);
    const bool is_fresh = piece.ply > 0 && (piece.ply == match_.ply() || !is_live);
    const Colour edge = is_fresh                          ? on_felt(scene.look_of_mover(piece.ply - 1))
                        : is_live && scene.clues.step > 0 ? kFelt
                                                          : Colour{};
    piece.draw(ui, tracks[i], 0,
               {tray.towards(kGold, is_gold[i] ? 0.7f : 0), edge, pointed[i], scene.arrived});
    if (is_live) draw_gaps(ui, tracks[i], piece.size, pointed[i], scene);
    // The cut itself has gone, so its cross goes on what it left.
    if (piece.ply > 0 && piece.ply == scene.clues.slip)
      draw_cross(ui, tracks[i].cell(piece.size - 1).at(0.9f, 0), kSmallGap);
  }
  return targets.finish();
}

// `heap.count` says which of the heaps of that size it is, from 0. Returns the gap that is pointed at, or 0.
int SplitBoard::add_gaps(Ui& ui, Targets& targets, const Track& track, Lot heap, bool is_moving) const {
  const int size = heap.size;
  const std::string id = concat({"split/", size, heap.count > 0 ? concat({"~", heap.count}) : ""});
  const int lines = (size - 1) / track.across;
  const Rect tray{track.cell(0).x, track.cell(0).y, std::min(size, track.across) * track.pitch,
                  track.pitch + lines * track.line_pitch};
  ui.add({.id = id,
          .role = Role::image,
          .label = ui.say("split.heap", {{"size", size}}),
          .rect = tray,
          .draggable = is_moving});
  // A finger that slides over the heap cuts where it lifts. Sliding far off takes the cut back.
  const auto drag = is_moving ? ui.input.drag(id) : std::nullopt;
  int nearest = 0;
  for (int part = 1; drag && tray.inset(-kTouchSize * 2).contains(drag->to) && part < size; ++part) {
    if (nearest == 0 ||
        distance(track.at(part - 0.5f), drag->to) < distance(track.at(nearest - 0.5f), drag->to))
      nearest = part;
  }
  int pointed = 0;
  for (int part = 1; part < size; ++part) {
    const std::string move = SplitRules::write({size, std::min(part, size - part)});
    const bool is_listed = part <= rules().most_of(size) && heap.count == 0;
    const Node gap{.id = concat({id, "/", part}),
                   .label = ui.say("split.cut", {{"heap", size}, {"parts", parts_text(size, part)}}),
                   .rect = track.cell(part - 0.5f),
                   .move = is_listed ? move : ""};
    if (part == nearest && drag->released) targets.hit(gap, move);
    if (targets.add(gap, move) || ui.input.tap(gap.id)) pointed = part;
  }
  return nearest > 0 ? nearest : pointed;
}

void SplitBoard::draw_gaps(Ui& ui, const Track& track, int heap, int pointed, const DuelScene& scene) const {
  const float pitch = track.pitch;
  const Colour colour = ui.theme.of(scene.look_of_mover(match_.ply()));
  const bool is_idea = scene.clues.step > 1;
  for (int part = 1; part < heap; ++part) {
    const Cut cut{heap, std::min(part, heap - part)};
    const Point gap = track.at(part - 0.5f);
    if (cut.smaller > rules().most_of(heap)) {
      // The two halves hold on to each other.
      const Colour bond = part == pointed ? kRust : ui.theme.muted;
      ui.paint.line(track.at(part - 0.66f), track.at(part - 0.34f), bond, pitch * 0.2f);
      continue;
    }
    draw_cut(ui, track, part, part == pointed ? 0 : 0.2f, part == pointed ? 0.62f : 0.45f, colour,
             std::max(pitch * 0.05f, 2.5f));
    const std::string move = SplitRules::write(cut);
    // On paper it would answer the question.
    if (!ui.on_paper && rules().is_over(SplitRules::after(match_.position(), cut)))
      draw_goal(ui, Rect::around(gap, pitch * 0.22f), pitch * 0.22f, match_.last());
    // With equal parts every gap gets cut, so the players take them in turn.
    if (is_idea && rules().equal) {
      const Side side = scene.look_of_mover(match_.ply() + part - 1);
      player_mark(ui, side, gap, pitch * 0.14f, ui.theme.of(side));
    }
    if (is_crossed_out(scene, move)) draw_cross(ui, gap, pitch * 0.13f);
    if (scene.suggests(move)) draw_suggestion(ui, gap, pitch * 0.7f);
  }
  draw_count(ui, track, 0, heap);
  if (pointed > 0 && !scene.is_plain)
    bubble(ui, track.at(pointed - 0.5f) - Point{0, pitch * 0.6f + kGap}, parts_text(heap, pointed),
           scene.stage);
}

// Each cut is in the colour of whoever made it, and the last has the star.
void SplitBoard::draw_all_cuts(Ui& ui, const Pieces& pieces, const std::vector<Track>& tracks,
                               const DuelScene& scene) const {
  const auto locate = [&](int pebble) {
    int row = 0;
    for (; pebble >= rules().sizes[row]; ++row) pebble -= rules().sizes[row];
    return std::pair(tracks[row], pebble);
  };
  for (const Piece& piece : pieces.all) {
    const auto [track, from] = locate(piece.first);
    piece.draw(ui, track, from, {ui.on_paper ? ui.theme.well : ui.theme.paper, {}, 0, scene.arrived});
  }
  const float shown = ui.motion.appear("split/ending", kSlow, kGentle);
  const Painter::Fade fade(ui.paint, shown);
  for (int ply = 1; ply <= match_.ply(); ++ply) {
    const auto [track, part] = locate(pieces.gaps[ply - 1]);
    const Point gap = track.at(part - 0.5f);
    const Side side = scene.look_of_mover(ply - 1);
    const float pitch = track.pitch;
    draw_cut(ui, track, part, 0, 0.6f, on_felt(side), pitch * 0.12f);
    if (ply < match_.ply()) {
      player_mark(ui, side, gap, pitch * 0.16f, on_felt(side));
    } else {
      ui.paint.disc(gap, pitch * 0.4f * ease_back(shown), on_felt(side));
      draw_goal(ui, Rect::around(gap, pitch * 0.3f), pitch * 0.3f, match_.last());
      draw_winner(ui, gap, pitch * 0.8f, side);
    }
    if (ply == scene.clues.slip) draw_cross(ui, gap, track.pitch * 0.16f);
  }
}

}  // namespace kavics::splitting
