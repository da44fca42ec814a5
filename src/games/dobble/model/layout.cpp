#include "games/dobble/model/layout.h"

#include "core/strings.h"
#include "games/dobble/model/contacts.h"

namespace kavics::dobble {
namespace {

constexpr int kFreshStarts = 3;
constexpr int kTrials = 14;
constexpr int kMostAttempts = 3;
// Of the ink that the trials promised. A card that keeps less had a tangle that they did not see.
constexpr float kLeastKept = 0.85f;
constexpr float kAiryScale = 0.78f;
// The em that a long word is given a larger share for.
constexpr float kLeastLetter = 4.2f * kMillimetre;
// More overlap than this is a tangle, which shrinking a little will not undo.
constexpr float kTangled = 0.8f * kMillimetre;

}  // namespace

std::vector<Point> corners_of(Cut cut) {
  std::vector<Point> corners = walls_of(cut);
  for (Point& corner : corners)
    corner = rotated(corner, kPi / corners.size()) / std::cos(kPi / corners.size());
  return corners;
}

float area_of(Cut cut) { return cut == Cut::round ? kPi : cut == Cut::square ? 4 : 2 * std::sqrt(3.f); }

Point Placement::to_card(Point cell) const {
  return {at.x + (cell.x * axis.x - cell.y * axis.y) * scale,
          at.y + (cell.x * axis.y + cell.y * axis.x) * scale};
}

Point Placement::to_cell(Point point) const {
  const float x = (point.x - at.x) / scale;
  const float y = (point.y - at.y) / scale;
  return {x * axis.x + y * axis.y, y * axis.x - x * axis.y};
}

float ink_share(const Layout& layout, Cut cut) {
  float ink = 0;
  for (const Placement& symbol : layout) ink += symbol.shape->ink * symbol.scale * symbol.scale;
  return ink / area_of(cut);
}

Packer::Packer(const std::vector<const Shape*>& shapes, const std::vector<int>& ranks, Style style,
               Random random)
    : style_(style), walls_(walls_of(style.cut)), random_(random) {
  const float count = count_of(shapes);
  const float usual_smallest = 1.15f / std::sqrt(count);
  for (const Shape* shape : shapes) {
    const float readable = shape->letter > 0 ? kLeastLetter * shape->diameter / shape->letter : 0;
    shares_.push_back(
        std::max(1 + ranks[trial_.size()] / (count - 1), std::min(readable / usual_smallest, 2.f)));
    trial_.push_back({shape});
  }
}

void Packer::scatter() {
  const int count = count_of(trial_);
  std::vector<int> seats;
  for (int seat = 0; seat < count; ++seat) seats.push_back(seat);
  random_.shuffle(seats);
  for (int i = 0; i < count; ++i) {
    // As seeds lie in a sunflower.
    constexpr float kGoldenAngle = 2.4f;
    trial_[i].at = polar(seats[i] * kGoldenAngle, 0.75f * std::sqrt((seats[i] + 0.5f) / count));
    trial_[i].axis = polar(random_.fraction() * kFullTurn, 1);
    trial_[i].scale = 0.6f * shares_[i] / std::sqrt(static_cast<float>(count)) / trial_[i].shape->diameter;
  }
}

void Packer::disturb() {
  trial_ = best_;
  const int count = count_of(trial_);
  const int first = random_.below(count);
  Placement& one = trial_[first];
  Placement& other = trial_[(first + random_.between(1, count - 1)) % count];
  if (random_.chance(60)) std::swap(one.at, other.at);
  one.axis = polar(random_.fraction() * kFullTurn, 1);
  other.axis = polar(random_.fraction() * kFullTurn, 1);
  for (Placement& symbol : trial_) symbol.scale *= 0.96f;
}

// Each symbol may stray from its share to fill the room that it has; the smallest and the largest hardly.
void Packer::grow(float growth) {
  const int count = count_of(trial_);
  float unit = 0;
  for (int i = 0; i < count; ++i) unit += trial_[i].size() / shares_[i] * (1 + growth) / count;
  for (int i = 0; i < count; ++i) {
    Placement& symbol = trial_[i];
    const float share = shares_[i];
    const float least = share == 2 ? 1.9f : std::max(share * 0.84f, 0.97f);
    const float most = share == 1 ? 1.07f : std::min(share * 1.2f, 2.1f);
    const float size = std::clamp(symbol.size() * (1 + growth), unit * least, unit * most);
    symbol.scale = size / symbol.shape->diameter;
  }
}

// Growth fades to nothing, which lets the overlaps that it makes die away.
void Packer::relax(int rounds, float growth, bool exact) {
  for (int left = rounds - 1; left >= 0; --left) {
    grow(growth * left / rounds);
    push_apart(trial_, walls_, exact);
  }
}

void Packer::untangle() {
  trial_ = best_;
  relax(60, 0.006f, false);
  relax(12, 0.002f, true);
  // Symbols now only shrink, and ever faster, so this ends.
  for (int round = 0; push_apart(trial_, walls_, true) > kTolerance; ++round) {
    if (round > 200) scatter();
    for (Placement& symbol : trial_) symbol.scale /= 1 + 0.00002f * round * round;
  }
}

void Packer::loosen() {
  for (Placement& symbol : finished_) symbol.scale *= kAiryScale;
  for (int round = 0; round < 20 && push_apart(finished_, walls_, true) > kTolerance;) ++round;
}

bool Packer::step() {
  if (steps_ < kTrials) {
    try_once();
    return false;
  }
  untangle();
  const auto ink = [this](const Layout& layout) { return ink_share(layout, style_.cut); };
  if (finished_.empty() || ink(trial_) > ink(finished_)) finished_ = trial_;
  if (ink(finished_) < kLeastKept * ink(best_) && ++attempts_ < kMostAttempts) {
    best_.clear();
    steps_ = 0;
    return false;
  }
  if (style_.airy) loosen();
  return true;
}

void Packer::try_once() {
  if (steps_++ < kFreshStarts) {
    scatter();
    relax(25, 0.05f, false);
  } else {
    disturb();
  }
  relax(30, 0.012f, false);
  // Overlap that is left will cost ink later.
  const float overlap = push_apart(trial_, walls_, false);
  const float score =
      ink_share(trial_, style_.cut) * std::exp(-2 * overlap) * (overlap > kTangled ? 0.1f : 1);
  if (best_.empty() || score > best_score_) {
    best_score_ = score;
    best_ = trial_;
  }
}

}  // namespace kavics::dobble
