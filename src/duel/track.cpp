#include "duel/track.h"

#include "ui/widgets/icon.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pebble.h"

namespace kavics {
namespace {

constexpr float kLargestPitch = 170;
// Smaller, so that it turns less often.
constexpr float kLargestFoldedPitch = 128;
// In pitches, from one line to the next.
constexpr float kLineHeight = 1.25f;
constexpr float kMostBetweenHeaps = 0.45f;

int lines_of(int count, int across) { return (count + across - 1) / across; }

}  // namespace

Track Track::filling(Rect area, int count) {
  Track best;
  float best_merit = -1;
  for (int across = std::min(count, 20); across > 0; --across) {
    const int lines = lines_of(count, across);
    const float pitch =
        std::min({area.w / across, area.h / lines, lines > 1 ? kLargestFoldedPitch : kLargestPitch});
    // One line is clearest, and tens or fives are easy to count, unless that leaves the places tiny.
    const float clarity = lines == 1 && pitch >= kTouchSize ? 2.1f
                          : pitch < kPadding + kSmallGap    ? 1
                          : across == 10                    ? 1.5f
                          : across == 5                     ? 1.2f
                          : across < 4                      ? 0.6f
                                                            : 1;
    const bool has_clear_lines = area.h >= lines * pitch * 1.1f;
    const float merit = pitch * clarity * (has_clear_lines ? 1.1f : 1) * (pitch >= kTouchSize ? 2 : 1);
    if (merit <= best_merit) continue;
    best_merit = merit;
    const float line_pitch = std::min(area.h / lines, pitch * kLineHeight);
    best = {area.centre() - Point{(across - 1) * pitch, (lines - 1) * line_pitch} / 2, across, pitch,
            line_pitch};
  }
  return best;
}

Rect Track::snug_card(Rect stage, int count, float head) {
  Rect area = inside_stage(stage);
  area.cut_top(head);
  const Track track = filling(area, count);
  const float needed = lines_of(count, track.across) * track.pitch * kLineHeight + 2 * kPadding;
  const float least = std::min(stage.h, kTight);
  return Rect::around(stage.centre(), stage.w, std::clamp(stage.h - area.h + needed, least, stage.h));
}

Point Track::at(float place) const {
  const auto whole = [this](int index) {
    const int line = index / across;
    const int column = line % 2 == 0 ? index % across : across - 1 - index % across;
    return first + Point{column * pitch, line * line_pitch};
  };
  const int before = std::max(static_cast<int>(place), 0);
  return mix(whole(before), whole(before + 1), place - before);
}

void Track::band(Ui& ui, float from, float to, Colour colour, float width) const {
  if (to < from) return;
  ui.paint.disc(at(from), pitch * width / 2, colour);
  while (from < to) {
    // As far as the next corner.
    const int next = static_cast<int>(from) + 1;
    const float end = std::min<float>(next % across == 0 ? next : (next / across + 1) * across - 1, to);
    ui.paint.line(at(from), at(end), colour, pitch * width);
    from = end;
  }
}

std::vector<Track> stacked_tracks(Rect area, const std::vector<int>& sizes, float largest_pitch,
                                  bool is_centred) {
  int across = 0;
  int lines = 0;
  float pitch = -1;
  for (int tried = *std::ranges::max_element(sizes); tried > 0; --tried) {
    int needed = 0;
    for (const int size : sizes) needed += lines_of(size, tried);
    const float fitting = std::min({area.w / tried, area.h / needed / kLineHeight, largest_pitch});
    // Without more lines, a narrower fold is a more even one.
    const bool is_better =
        needed == lines || (pitch < kTouchSize && fitting >= std::min(pitch * 1.3f, kTouchSize));
    if (!is_better) continue;
    across = tried;
    lines = needed;
    pitch = fitting;
  }
  const float line_pitch = pitch * kLineHeight;
  const float between = std::min((area.h - lines * line_pitch) / count_of(sizes), pitch * kMostBetweenHeaps);
  float y = area.centre().y - ((lines - 1) * line_pitch + (count_of(sizes) - 1) * between) / 2;
  std::vector<Track> tracks;
  for (const int size : sizes) {
    const int wide = is_centred ? std::min(size, across) : across;
    tracks.push_back({{area.centre().x - (wide - 1) * pitch / 2, y}, across, pitch, line_pitch});
    y += lines_of(size, across) * line_pitch + between;
  }
  return tracks;
}

void draw_count(Ui& ui, const Track& track, int place, int count, Colour colour) {
  const float radius = std::clamp(track.pitch * 0.2f, 11.f, 18.f);
  const Point at = track.at(place) - Point{0.4f, 0.48f} * track.pitch;
  const std::string text = concat({count});
  const Font font = radius < 16 ? kCaption : kStrong;
  const Rect pill = Rect::around(at, std::max(2 * radius, ui.paint.width(text, font) + 6), 2 * radius);
  ui.paint.fill(pill.inset(-1.5f), kWhite, radius + 1.5f);
  ui.paint.fill(pill, colour, radius);
  ui.paint.text(at, text, font, kWhite);
}

void draw_suggestion(Ui& ui, Point at, float pitch) {
  ui.paint.ring(at, pitch * 0.46f, kNavy, std::max(pitch * 0.13f, 5.f));
  ui.paint.ring(at, pitch * 0.46f, kGold, std::max(pitch * 0.08f, 3.f));
}

void draw_winner(Ui& ui, Point goal, float pitch, Side side) {
  const Point at = goal + Point{0.4f, -0.4f} * pitch;
  ui.paint.disc(at, pitch * 0.19f, kWhite);
  player_mark(ui, side, at, pitch * 0.12f, side == Side::first ? kTeal : kRust);
}

void draw_traps(Ui& ui, Rect rect, const std::vector<int>& sizes, bool has_twins) {
  const int places = 1 + count_of(sizes) + (has_twins ? 1 : 0);
  rect = Rect::around(rect.centre(), std::min(rect.w, places * (rect.h + kSmallGap)), rect.h);
  const auto tile = [&](int place) { return rect.column(place, places, kSmallGap).square(); };
  pebble_face(ui, tile(0).centre(), rect.h * 0.45f, kPebbleColour, {.gaze = {1, 0}, .surprise = 1});
  for (int i = 1; i < places; ++i) ui.paint.fill(tile(i), kGold, kSmallGap);
  for (int i = 0; i < count_of(sizes); ++i)
    ui.paint.text(tile(i + 1).centre(), concat({sizes[i]}), tile(0).h < kTouchSize ? kStrong : kHeading,
                  kNavy);
  if (!has_twins) return;
  const Rect twins = tile(places - 1);
  for (const float x : {0.22f, 0.5f, 0.78f}) {
    ui.paint.line(twins.at(x, 0.28f), twins.at(x, 0.72f), kWhite, twins.w * 0.07f);
    for (const float y : {0.28f, 0.72f}) pebble(ui, twins.at(x, y), twins.w * 0.13f, 0);
  }
}

void draw_partners(Ui& ui, const Track& one, const Track& other, int count, Colour colour) {
  for (int place = 0; place < count; ++place)
    ui.paint.line(one.at(place), other.at(place), colour, one.pitch * 0.14f);
}

}  // namespace kavics
