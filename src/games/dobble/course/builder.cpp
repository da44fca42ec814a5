#include "games/dobble/course/builder.h"

#include "games/dobble/course/marks.h"

namespace kavics::dobble {
namespace {

// More cards would be too small in a circle, and their pairs too many to draw.
constexpr int kMostInCircle = 7;

// Cards stand a little apart, unless that leaves them too small for a finger.
std::vector<Disc> rows_in(Rect area, int count) {
  std::vector<Disc> discs = discs_in(area, count, 1);
  for (Disc& disc : discs) disc.radius = std::max(disc.radius * 0.86f, std::min(disc.radius, kTouchSize / 2));
  return discs;
}

// In rows a card may lie between the two, so the line bows out, from a dot on one to the other.
void draw_clash(Ui& ui, Disc one, Disc other, float width) {
  const Point way = (other.centre - one.centre) / distance(one.centre, other.centre);
  const Point aside = Point{way.y, -way.x} * one.radius;
  const Point from = one.at(way * 0.45f) + aside * 0.85f;
  const Point to = other.at(way * -0.45f) + aside * 0.85f;
  const int pieces = static_cast<int>(distance(from, to) / (2.5f * width)) | 1;
  const auto along = [&](float piece) {
    return mix(from, to, piece / pieces) + aside * (0.3f * std::sin(kPi * piece / pieces));
  };
  for (int dash = 0; dash < pieces; dash += 2)
    ui.paint.line(along(dash), along(dash + 1), ui.theme.second, width);
  for (const Point end : {from, to}) ui.paint.disc(end, 1.7f * width, ui.theme.second);
}

}  // namespace

Builder::Builder(int size, Deck given)
    : size_(size), given_(count_of(given)), cards_(std::move(given)), current_(given_) {
  cards_.resize(full_count(size));
}

std::vector<int> Builder::places() const {
  std::vector<int> all;
  for (int card = given_; card < count_of(cards_); ++card) {
    all.insert(all.end(), cards_[card].begin(), cards_[card].end());
    all.resize(all.size() + size_ - cards_[card].size());
  }
  while (!all.empty() && all.back() == 0) all.pop_back();
  return all;
}

void Builder::set_places(const std::vector<int>& places) {
  for (int card = given_; card < count_of(cards_); ++card) {
    cards_[card].clear();
    const int first = (card - given_) * size_;
    for (int place = first; place < std::min(first + size_, count_of(places)); ++place) {
      if (places[place] != 0) toggle(cards_[card], places[place]);
    }
  }
  open_next();
}

bool Builder::is_full() const {
  return std::ranges::all_of(cards_, [this](const Card& card) { return count_of(card) == size_; });
}

std::optional<std::pair<int, int>> Builder::clash() const {
  std::optional<std::pair<int, int>> found;
  for (const std::pair<int, int>& pair : pairs(Fit::wrong)) {
    found = pair;
    if (pair.first == current_ || pair.second == current_) break;
  }
  return found;
}

void Builder::open_next() {
  for (int card = count_of(cards_) - 1; card >= given_; --card) {
    if (count_of(cards_[card]) < size_) current_ = card;
  }
}

// A card that is full and fits passes the turn to the first that is not.
void Builder::put(int symbol) {
  Card& card = cards_[current_];
  toggle(card, symbol);
  if (count_of(card) > size_) card.erase(card.begin());
  const auto pair = clash();
  const bool clashes = pair && (pair->first == current_ || pair->second == current_);
  if (count_of(card) == size_ && !clashes) open_next();
}

std::vector<std::pair<int, int>> Builder::pairs(Fit how) const {
  std::vector<std::pair<int, int>> all;
  for (int one = 0; one < count_of(cards_); ++one) {
    for (int other = one + 1; other < count_of(cards_); ++other) {
      if (fit(one, other) == how) all.emplace_back(one, other);
    }
  }
  return all;
}

void Builder::take_edit(std::string_view edit) {
  const auto number = static_cast<int>(*parse_count(edit.substr(edit.find(':') + 1)));
  if (edit.starts_with("symbol")) return put(number);
  current_ = number;
}

Action Builder::show(Ui& ui, Rect stage, const Gallery& gallery, bool is_open) const {
  Action action;
  const int count = count_of(cards_);
  // Room for the letters under the symbols.
  if (ui.on_paper) stage.cut_bottom(kGap);
  const int across = std::max(static_cast<int>(stage.w / kTouchSize), kMostInCircle);
  const int rows = (count + across - 1) / across;
  const float row_height = std::min(std::max(stage.h * 0.12f, kTouchSize), stage.h * 0.4f / rows);
  const Rect palette = is_open ? stage.cut_bottom(rows * row_height, kSmallGap) : Rect();
  const bool is_circle = count <= kMostInCircle && !ui.on_paper;
  const std::vector<Disc> discs = (is_circle ? circle_in : rows_in)(stage.inset(4), count);
  const float line_width = stage.shorter() < kTight ? 2 : 3.5f;
  if (is_circle) {
    for (const auto& [one, other] : pairs(Fit::open))
      ui.paint.line(discs[one].centre, discs[other].centre, ui.theme.line, 1);
    for (const auto& [one, other] : pairs(Fit::right))
      ui.paint.line(discs[one].centre, discs[other].centre, ui.theme.first, line_width);
    for (const auto& [one, other] : pairs(Fit::wrong))
      ui.paint.dashes(discs[one].centre, discs[other].centre, ui.theme.second, line_width);
  }
  {
    const Ui::Group group(ui, {"cards", Role::board, ui.say("dobble.task.cards"), stage});
    const int open = is_open && !ui.on_paper ? current_ : -1;
    for (int card = 0; card < count; ++card) {
      const bool is_rival = open >= 0 && card != open && fit(card, open) == Fit::wrong;
      const RingCard look{cards_[card], size_, is_rival ? ui.theme.second : Colour(),
                          open >= 0 && card != open ? cards_[open] : Card()};
      const Role role = is_open && card >= given_ ? Role::toggle : Role::image;
      if (show_ring_card(ui, gallery, discs[card], look, card, role, card == open))
        action = Action::edit(concat({"card:", card}));
    }
  }
  if (!is_circle) {
    for (const auto& [one, other] : pairs(Fit::wrong)) draw_clash(ui, discs[one], discs[other], line_width);
  }
  if (!is_open) return {};
  if (const int symbol = show_palette(ui, palette, gallery, {count, cards_[current_]}))
    action = Action::edit(concat({"symbol:", symbol}));
  return action;
}

}  // namespace kavics::dobble
