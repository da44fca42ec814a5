// The heaps on the stage.
#include <bit>

#include "duel/targets.h"
#include "games/nim/view/board.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pile.h"

namespace kavics::nim {
namespace {

// Pebbles that are closer than this are not tapped, and the take is entered as a number.
constexpr float kLeastPitch = 28;
constexpr float kLargestPitch = 104;
constexpr int kKeypadFrom = 30;

std::string heap_name(const Catalogue& strings, int heap) {
  return strings.say("nim.heap", {{"size", heap}});
}

// Which of the rows of its size it is, from 1.
int which_of(const std::vector<PebbleRow>& rows, int row) {
  return static_cast<int>(
      std::ranges::count(std::span(rows).first(row + 1), rows[row].left, &PebbleRow::left));
}

std::string move_of(const std::vector<PebbleRow>& rows, int row, int count) {
  return NimRules::write({rows[row].left, count, which_of(rows, row)});
}

// For each row, the one that is its twin, or -1.
std::vector<int> twins_of(const std::vector<PebbleRow>& rows) {
  std::vector<int> twins(rows.size(), -1);
  for (int row = 0; row < count_of(rows); ++row) {
    for (int below = row + 1; below < count_of(rows) && twins[row] < 0; ++below) {
      if (rows[row].left == 0 || rows[below].left != rows[row].left) continue;
      twins[row] = below;
      twins[below] = row;
    }
  }
  return twins;
}

int largest_block(int heap) { return static_cast<int>(std::bit_floor(static_cast<unsigned>(heap))); }

void draw_unpaired(Ui& ui, const Track& track, int from, int count) {
  track.band(ui, from, from + count - 1, ui.theme.ink, 0.96f);
  track.band(ui, from, from + count - 1, ui.theme.paper, 0.86f);
}

// The heap as blocks of 1, 2, 4 and so on. Those of a size that is not `odd` all have partners, and are gold.
void draw_blocks(Ui& ui, const Track& track, int heap, int odd) {
  for (int from = 0; from < heap; from += largest_block(heap - from)) {
    const int size = largest_block(heap - from);
    draw_unpaired(ui, track, from, size);
    if (!(odd & size)) track.band(ui, from, from + size - 1, kGold, 0.9f);
  }
}

// Where the block of that size begins in a heap that has one.
int start_of_block(int heap, int size) { return heap & ~(2 * size - 1); }

// From a block of the row `above` to one of `below`. It goes round the rows between, or it would join them
// too.
void draw_thread(Ui& ui, const std::vector<PebbleRow>& rows, const std::vector<Track>& tracks, int above,
                 int below, int size) {
  const float pitch = tracks[above].pitch;
  const auto middle = [&](int row) {
    return tracks[row].at(start_of_block(rows[row].left, size) + (size - 1) / 2.f);
  };
  const Point from = middle(above);
  const Point to = middle(below);
  if (below == above + 1) return ui.paint.line(from, to, kGold, pitch * 0.12f);
  float clear = std::max(from.x, to.x);
  for (int row = above + 1; row < below; ++row) {
    const int across = std::min(rows[row].left, tracks[row].across);
    clear = std::max(clear, tracks[row].first.x + (across - 0.25f) * pitch);
  }
  // Only the last block of a row can be left sideways.
  const auto way_out = [&](int row) { return rows[row].left % size == 0 ? 0 : pitch * 0.65f; };
  const float top = from.y + way_out(above);
  const float bottom = to.y - way_out(below);
  const Point corners[] = {from, {from.x, top}, {clear, top}, {clear, bottom}, {to.x, bottom}, to};
  for (int i = 1; i < 6; ++i) {
    if (corners[i - 1] != corners[i]) ui.paint.line(corners[i - 1], corners[i], kGold, pitch * 0.12f);
  }
}

// A thread from each gold block to its partner.
void join_blocks(Ui& ui, const std::vector<PebbleRow>& rows, const std::vector<Track>& tracks,
                 const std::vector<int>& with_blocks, int odd) {
  for (int size = 1; size <= kMostSinglePebbles; size *= 2) {
    std::optional<int> waiting;
    for (const int row : with_blocks) {
      if (!(rows[row].left & size & ~odd)) continue;
      if (waiting) draw_thread(ui, rows, tracks, *waiting, row, size);
      waiting = waiting ? std::nullopt : std::optional(row);
    }
  }
}

// The blocks of a heap that is too large to lay out: a place for each size of block.
void draw_bits(Ui& ui, Rect rect, int heap, const Heaps& heaps) {
  int odd = 0;
  for (const int each : heaps) odd ^= each;
  const auto places = static_cast<int>(std::bit_width(static_cast<unsigned>(std::ranges::max(heaps))));
  for (int place = 0; place < places; ++place) {
    const int size = 1 << (places - 1 - place);
    const Rect cell = rect.column(place, places, 2).square();
    if (!(heap & size)) {
      ui.paint.disc(cell.centre(), 2, ui.theme.line);
    } else if (odd & size) {
      ui.paint.stroke(cell, ui.theme.ink, 3, 2);
    } else {
      ui.paint.fill(cell, kGold, 3);
    }
  }
}

}  // namespace

std::vector<PebbleRow> NimBoard::rows() const {
  std::vector<PebbleRow> all;
  for (const int heap : rules().heaps()) all.emplace_back(concat({"nim/", count_of(all) + 1}), heap);
  for (int ply = 1; ply <= match_.ply(); ++ply) {
    Take take = match_.move(ply);
    for (PebbleRow& row : all) {
      if (row.left == take.heap && --take.which == 0) row.take(take.count, ply);
    }
  }
  return all;
}

Point NimBoard::size_on_paper() const {
  const float width = std::clamp(match_.position(0).back() * 32.f + 80, 300.f, 720.f);
  return {width, std::max(count_of(rules().heaps()) * 46.f + 20, width < 720 ? 0 : kTight)};
}

// A tap takes that pebble and all beyond it.
std::string NimBoard::show_position(Ui& ui, const DuelScene& scene) {
  felt(ui, scene.stage);
  Rect area = inside_stage(scene.stage);
  if (match_.position(0).back() > kMostSinglePebbles) return show_piles(ui, area, scene);
  const auto lay_out = [&] { return stacked_tracks(area, rules().heaps(), kLargestPitch, false); };
  Targets targets(ui, scene, match_.ply());
  if (lay_out()[0].pitch < kTouchSize) targets.ask_to_confirm(area, ui.say("taking.choose"));
  const std::vector<Track> tracks = lay_out();
  if (tracks[0].pitch < kLeastPitch) return show_piles(ui, inside_stage(scene.stage), scene);

  const Ui::Group group(ui, {"stage", Role::board, ui.say("nim.heaps"), scene.stage});
  std::vector<PebbleRow> all = rows();
  for (int row = 0; row < count_of(all); ++row) {
    const int heap = all[row].left;
    ui.describe(all[row].id, Role::text, heap_name(ui, heap), tracks[row].cell(0));
    for (int count = heap; count > 0; --count) {
      const bool is_legal = rules().takes().allows(count);
      const std::string move = move_of(all, row, count);
      const bool is_pointed = targets.add({.id = concat({all[row].id, "/", count}),
                                           .label = ui.say("nim.take", {{"count", count}, {"heap", heap}}),
                                           .rect = tracks[row].cell(heap - count),
                                           .move = is_legal && which_of(all, row) == 1 ? move : ""},
                                          move);
      if (is_pointed && is_legal) all[row].picked = count;
    }
  }
  draw_rows(ui, all, tracks, scene);
  return targets.finish();
}

void NimBoard::draw_rows(Ui& ui, const std::vector<PebbleRow>& all, const std::vector<Track>& tracks,
                         const DuelScene& scene) const {
  const Side mover = scene.look_of_mover(match_.ply());
  const Colour tray = ui.on_paper ? ui.theme.well : ui.theme.paper;
  const bool shows_idea = scene.clues.step > 1 && has_usual_pattern();
  const std::vector<int> twins = twins_of(all);
  const bool shows_twins = scene.is_plain || shows_idea;
  std::vector<int> single;
  int live = 0;
  int odd = 0;
  for (int row = 0; row < count_of(all); ++row) {
    if (all[row].left > 0 && twins[row] < 0) single.push_back(row);
    live += all[row].left > 0 ? 1 : 0;
    odd ^= all[row].left;
    if (is_worth_a_look(scene, all[row].left))
      tracks[row].band(ui, 0, count_of(all[row].taken_at) - 1, on_felt(mover), 1.24f);
    tracks[row].band(ui, 0, count_of(all[row].taken_at) - 1, tray, 1.08f);
  }

  // Gold is what has a partner: a whole heap, the pebbles that two heaps share, or a block.
  const bool has_blocks = single.size() > 2 && has_usual_pattern() &&
                          (shows_idea || !scene.known.all().empty() || is_second_try(scene));
  // Twins that Pebble has made of a wrong move are no prize.
  const Colour paired = scene.clues.slip > 0 ? on_felt(Side::second).towards(kRust, 0.6f) : kGold;
  const auto join = [&](int row, int below) {
    const int shared = std::min(all[row].left, all[below].left);
    if (below == row + 1 && tracks[row].across >= count_of(all[row].taken_at))
      draw_partners(ui, tracks[row], tracks[below], shared, paired);
    for (const int each : {row, below}) tracks[each].band(ui, 0, shared - 1, paired, 0.92f);
  };
  // The second hint rings a heap that has no partner at all, and where it knows no blocks, each of them.
  for (const int row : scene.clues.step > 1 && (single.size() == 1 || !shows_idea) ? single : Heaps())
    draw_unpaired(ui, tracks[row], 0, all[row].left);
  if (shows_idea && single.size() == 2) join(single[0], single[1]);
  for (int row = 0; row < count_of(all); ++row) {
    if (shows_twins && twins[row] > row) join(row, twins[row]);
    if (has_blocks && twins[row] < 0) draw_blocks(ui, tracks[row], all[row].left, odd);
  }

  if (has_blocks) join_blocks(ui, all, tracks, single, odd);

  const int last_row = static_cast<int>(
      std::ranges::find_if(
          all,
          [&](const PebbleRow& row) { return live > 0 ? row.left > 0 : row.taken_at[0] == match_.ply(); }) -
      all.begin());
  const bool ends_empty = rules().takes().least() == 1;
  for (int row = 0; row < count_of(all); ++row) {
    const Track& track = tracks[row];
    const int heap = all[row].left;
    const float pitch = track.pitch;
    for (const int count : rules().takes().kind() == Takes::Kind::any ? Heaps() : rules().takes().from(heap))
      ui.paint.disc(track.at(heap - count), pitch * 0.48f, ui.theme.of(mover).faded(0.3f));
    const bool has_goal = ends_empty && live <= 1 && row == last_row;
    all[row].draw(ui, track, scene, has_goal);
    // The second hint counts the pebbles block by block.
    const bool counts_blocks = shows_idea && has_blocks && twins[row] < 0;
    for (int from = 0, size = 0; from < heap; from += size) {
      size = counts_blocks ? largest_block(heap - from) : heap;
      draw_count(ui, track, from, size, scene.clues.step > 1 ? kTeal : kNavy);
    }

    for (int size = 1; !has_usual_pattern() && size < heap; ++size) {
      const bool is_hinted = scene.clues.step > 1 && is_worth_aiming_for(heap, size);
      if (is_hinted || (all.size() == 1 && scene.known.has(size)))
        star(ui, track.at(size - 0.5f), pitch * 0.24f, kGold);
    }
    for (int count = 1; count <= heap; ++count) {
      if (rules().takes().allows(count) && is_crossed_out(scene, NimRules::write({heap, count})))
        draw_cross(ui, track.at(heap - count), pitch * 0.15f);
      if (scene.suggests(NimRules::write({heap, count}))) draw_suggestion(ui, track.at(heap - count), pitch);
    }
    if (scene.clues.slip > 0 && holds(all[row].taken_at, scene.clues.slip))
      draw_cross(ui, track.at(place_among(all[row].taken_at, scene.clues.slip)), pitch * 0.2f);
  }
}

std::string NimBoard::show_piles(Ui& ui, Rect area, const DuelScene& scene) {
  const Ui::Group group(ui, {"stage", Role::group, ui.say("nim.heaps"), scene.stage});
  const std::vector<PebbleRow> all = rows();
  Heaps heaps;
  for (const PebbleRow& row : all) heaps.push_back(row.left);
  const int count = count_of(heaps);
  const bool moving = scene.mode == Mode::moving;
  const auto choose = [&](int size, int take) {
    chosen_row_ = place_among(heaps, size);
    amount_.pick(take);
  };
  if (std::exchange(shown_ply_, match_.ply()) != match_.ply() || chosen_row_ >= count)
    choose(match_.position().back(), 0);
  if (!scene.clues.suggested.empty() && ui.motion.is_new(concat({"nim/hint/", scene.clues.suggested[0]}))) {
    const Take take = *rules().read(match_.position(), scene.clues.suggested[0]);
    choose(take.heap, take.count);
  }

  const bool keypad = match_.position(0).back() > kKeypadFrom;
  const Rect controls = scene.has_controls ? Amount::cut_room(area, keypad) : Rect();
  if (!controls.empty()) ui.paint.fill(controls.inset(-6), ui.theme.card, kCardRadius - 2);
  area.cut_bottom(6);
  const int down = count > 3 && (area.h > kCramped || area.w / count < kSmallCell) ? 2 : 1;
  const int across = (count + down - 1) / down;
  for (int row = 0; row < count; ++row) {
    Rect tray = area.row(row / across, down, kSmallGap).column(row % across, across, kSmallGap);
    const bool is_chosen = moving && (scene.has_controls || amount_.value() > 0) && row == chosen_row_;
    const Touch touch = ui.add({.id = concat({"nim/", row + 1}),
                                .role = Role::toggle,
                                .label = heap_name(ui, heaps[row]),
                                .rect = tray,
                                .on = is_chosen,
                                .disabled = !moving || heaps[row] == 0});
    if (touch && !is_chosen) {
      chosen_row_ = row;
      amount_.pick(0);
    }
    ui.paint.fill(tray, ui.theme.paper, kButtonRadius);
    if (is_chosen)
      ui.paint.stroke(tray.inset(1), kBrightPlayers[static_cast<int>(match_.mover())], kButtonRadius, 5);
    if (is_worth_a_look(scene, heaps[row])) ui.paint.stroke(tray.inset(5), kGold, kSmallGap, 4);
    if (scene.clues.step > 1 && has_usual_pattern() && tray.h > kSmallCell)
      draw_bits(ui, tray.cut_bottom(kPadding).inset(kGap, 0).moved({0, -kSmallGap}), heaps[row], heaps);
    const bool has_pebbles = tray.h > 2 * kTouchSize && (heaps[row] <= kMostSinglePebbles || tray.w > kTight);
    label(ui, has_pebbles ? tray.cut_top(kTouchSize) : tray, concat({heaps[row]}), kTitle, ui.theme.ink);
    if (!has_pebbles) continue;
    pile(ui, tray.inset(kSmallGap),
         {.id = concat({"nim/pile/", row + 1}),
          .label = heap_name(ui, heaps[row]),
          .count = heaps[row],
          .room = rules().heaps()[row],
          .picked = is_chosen ? std::min(amount_.value(), heaps[row]) : 0,
          .tint = ui.theme.of(match_.mover())});
  }
  draw_written_clues(ui, scene);
  if (controls.empty()) return {};
  const int heap = heaps[chosen_row_];
  const int take = amount_.value();
  const Amount::Spec entry{
      ui.say("taking.amount"),      1, std::max(heap, 1), moving, keypad, name_of_take(ui, take),
      NimRules::write({heap, take})};
  return amount_.show(ui, controls, entry).empty() ? "" : move_of(all, chosen_row_, take);
}

}  // namespace kavics::nim
