#include "games/trick/view/face.h"

namespace kavics::trick {
namespace {

constexpr float kLeastIndexedFace = 40;
constexpr float kLeastFullFace = 84;
constexpr Colour kSkin = Colour::hex(0xF6D7B5);
constexpr Colour kCourtGround = Colour::hex(0xF8EFD9);
constexpr int kJack = 11;
constexpr int kQueen = 12;

// Pips are placed from -1 to 1 across and down. Those of the lower half hang upside down.
void draw_pips(Ui& ui, Rect rect, Card card) {
  const int rank = rank_of(card);
  const auto pip = [&](float across, float down) {
    const Point at = rect.at(0.5f + across * 0.17f, 0.5f + down * 0.3f);
    const Painter::Turn turn(ui.paint, at, down > 0.01f ? kPi : 0);
    draw_suit(ui, suit_of(card), at, rect.w * (rank > 8 ? 0.18f : 0.2f), ink_of(suit_of(card)));
  };
  const int rows = rank < 4 ? 0 : rank < 6 ? 2 : rank < 9 ? 3 : 4;
  for (int row = 0; row < rows; ++row) {
    for (const float across : {-1.f, 1.f}) pip(across, 2.f * row / (rows - 1) - 1);
  }
  const int middle = rank - 2 * rows;
  const float reach = rank < 4 ? 1 : rank < 9 ? 0.5f : 0.667f;
  if (middle % 2 == 1) pip(0, rank == 7 ? -reach : 0);
  if (middle < 2) return;
  pip(0, -reach);
  pip(0, reach);
}

// The upper half of a court figure, in widths of its frame from the frame's centre.
void draw_courtier(Ui& ui, Rect frame, Card card) {
  const int rank = rank_of(card);
  const Colour robe = ink_of(suit_of(card));
  const auto at = [&](float x, float y) { return frame.centre() + Point{x, y} * frame.w; };
  const auto shape = [&](std::initializer_list<Point> points, Colour colour) {
    std::vector<Point> outline;
    for (const Point point : points) outline.push_back(at(point.x, point.y));
    ui.paint.polygon(outline, colour);
  };
  const Colour hair = rank == kQueen ? Colour::hex(0x7A4A21) : rank == kJack ? kGold : kMist;
  for (const float side : {-1.f, 1.f}) {
    ui.paint.line(at(side * 0.13f, -0.55f), at(side * 0.17f, rank == kQueen ? -0.3f : -0.42f), hair,
                  frame.w * 0.15f);
  }
  shape({{-0.46f, 0.01f}, {-0.38f, -0.24f}, {0, -0.34f}, {0.38f, -0.24f}, {0.46f, 0.01f}}, robe);
  shape({{-0.2f, -0.3f}, {0.2f, -0.3f}, {0, -0.07f}}, kGold);
  ui.paint.disc(at(0, -0.47f), frame.w * 0.17f, kSkin);
  if (rank > kQueen)
    shape({{-0.16f, -0.43f}, {0, -0.38f}, {0.16f, -0.43f}, {0.1f, -0.27f}, {0, -0.2f}, {-0.1f, -0.27f}},
          hair);
  for (const float side : {-1.f, 1.f}) ui.paint.disc(at(side * 0.065f, -0.49f), frame.w * 0.02f, kNavy);
  if (rank <= kQueen)
    ui.paint.arc(at(0, -0.45f), frame.w * 0.07f, 0.7f, kPi - 0.7f, kCardRed, frame.w * 0.02f);
  if (rank == kJack) {
    ui.paint.line(at(0.1f, -0.66f), at(0.3f, -0.8f), kTeal, frame.w * 0.07f);
    shape({{-0.25f, -0.56f}, {-0.16f, -0.72f}, {0.14f, -0.72f}, {0.22f, -0.58f}}, robe);
    return;
  }
  const float side = rank == kQueen ? -0.72f : -0.8f;
  shape({{-0.17f, -0.57f},
         {-0.23f, side},
         {-0.09f, -0.68f},
         {0, -0.82f},
         {0.09f, -0.68f},
         {0.23f, side},
         {0.17f, -0.57f}},
        kGold);
}

void draw_court(Ui& ui, Rect rect, Card card) {
  const Rect frame = Rect::around(rect.centre(), rect.w * 0.56f, rect.w * 1.02f);
  ui.paint.fill(frame, kCourtGround, 4);
  for (const float angle : {0.f, kPi}) {
    const Painter::Turn turn(ui.paint, rect.centre(), angle);
    draw_courtier(ui, frame, card);
  }
  ui.paint.disc(rect.centre(), frame.w * 0.13f, kCardPaper);
  draw_suit(ui, suit_of(card), rect.centre(), frame.w * 0.17f, ink_of(suit_of(card)));
  ui.paint.stroke(frame, kGold, 4, 1);
}

void draw_index(Ui& ui, Rect rect, Card card, float size) {
  const Point at = rect.origin() + Point{0.68f, 0.78f} * size;
  // Two digits are squeezed to the width of the margin.
  {
    const Painter::Turn squeeze(ui.paint, at, 0, {rank_of(card) == 10 ? 0.85f : 1, 1});
    ui.paint.text(at, rank_sign(rank_of(card)), {size, true}, ink_of(suit_of(card)));
  }
  draw_suit(ui, suit_of(card), at + Point{0, size * 0.9f}, size * (rect.w < kLeastFullFace ? 0.68f : 0.56f),
            ink_of(suit_of(card)));
}

}  // namespace

std::string rank_sign(int rank) { return rank == 10 ? "10" : write_card(rank).substr(0, 1); }

void draw_blank(Ui& ui, Rect rect, Colour paper) {
  if (ui.on_paper) {
    ui.paint.fill(rect, kWhite, corner_radius(rect));
    return ui.paint.stroke(rect, kSlate, corner_radius(rect), 1.5f);
  }
  ui.paint.shadow(rect.moved({0, 2}), corner_radius(rect), 7, kBlack.faded(0.45f));
  ui.paint.fill(rect, paper, corner_radius(rect));
}

void draw_signs(Ui& ui, Rect rect, Card card, Colour ink) {
  const float size = rect.h < kTinyCell ? kSmall.size : rect.h < kSmallCell ? 16 : 19;
  ui.paint.text(rect.at(0.5f, 0.3f), rank_sign(rank_of(card)), {size, true}, ink);
  draw_suit(ui, suit_of(card), rect.at(0.5f, 0.72f), rect.h * 0.33f, ink);
}

void draw_face(Ui& ui, Rect rect, Card card) {
  draw_blank(ui, rect);
  const int suit = suit_of(card);
  if (rect.w < kLeastIndexedFace) {
    draw_signs(ui, rect, card, ink_of(suit));
    return;
  }
  if (rect.w < kLeastFullFace) {
    draw_index(ui, rect, card, std::max(std::round(rect.w * 0.3f), kSmall.size));
    draw_suit(ui, suit, rect.at(0.61f, 0.69f), rect.w * 0.5f, ink_of(suit));
    return;
  }
  for (const float angle : {0.f, kPi}) {
    const Painter::Turn turn(ui.paint, rect.centre(), angle);
    draw_index(ui, rect, card, std::round(rect.w * 0.18f));
  }
  if (rank_of(card) == 1) {
    draw_suit(ui, suit, rect.centre(), rect.w * 0.5f, ink_of(suit));
  } else if (rank_of(card) < kJack) {
    draw_pips(ui, rect, card);
  } else {
    draw_court(ui, rect, card);
  }
}

void draw_back(Ui& ui, Rect rect) {
  draw_blank(ui, rect, kNight);
  // To be written on.
  if (ui.on_paper) return ui.paint.text(rect.at(0.5f, 0.2f), "?", kHeading, ui.theme.muted);
  ui.paint.stroke(rect, kMist.faded(0.5f), corner_radius(rect), 1);
  ui.paint.stroke(rect.inset(rect.w * 0.07f), kGold.faded(0.7f), corner_radius(rect) * 0.6f, 1.5f);
  for (int suit = 0; suit < kSuits; ++suit) {
    const Point at = rect.at(suit % 2 == 0 ? 0.24f : 0.76f, suit < 2 ? 0.17f : 0.83f);
    draw_suit(ui, suit, at, rect.w * 0.14f, kNight.towards(kGold, 0.5f));
  }
  ui.paint.text(rect.centre(), "?", {std::round(rect.w * 0.5f), true}, kGold);
}

}  // namespace kavics::trick
