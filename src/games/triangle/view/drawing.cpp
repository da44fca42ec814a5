#include "games/triangle/view/drawing.h"

#include "ui/grab.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"

namespace kavics::triangle {
namespace {

constexpr float kHandleReach = 28;
constexpr float kLeastHeight = 8;
constexpr float kLeastHalfBase = 14;
constexpr float kKeyStep = 8;

struct Sheet {
  Sides sides;
  Corners corners;
};

std::string handle_id(int corner) { return concat({"triangle/corner-", kSideNames[corner]}); }

Point confined(Point point, Rect bounds) {
  return {std::max(std::min(point.x, bounds.right()), bounds.x),
          std::max(std::min(point.y, bounds.bottom()), bounds.y)};
}

// As far as `reach` from `from`, or to the edge of `bounds`.
Point gone_towards(Point from, Point direction, float reach, Rect bounds) {
  const Point wanted = direction * reach;
  const Point allowed = confined(from + wanted, bounds) - from;
  const auto part = [](float some, float all) { return std::abs(all) < 1 ? 1 : some / all; };
  const float share = std::min(part(allowed.x, wanted.x), part(allowed.y, wanted.y));
  return from + direction * std::max(reach * share, kLeastHalfBase);
}

// The corner follows the finger, and the opposite side stretches along its line to keep the area.
Corners pulled(Corners corners, int corner, Point by, Rect bounds) {
  Point& from = corners[next(corner)];
  Point& to = corners[previous(corner)];
  const Point middle = mix(from, to, 0.5f);
  const Point along = polar(std::atan2(to.y - from.y, to.x - from.x), 1);
  Point up{along.y, -along.x};
  if (dot(up, corners[corner] - middle) < 0) up = up * -1;
  const float area = std::max(area_of(corners), distance(from, to) * kLeastHeight / 2);

  const Point target = confined(corners[corner] + by, bounds);
  const float height = std::max(dot(target - middle, up), kLeastHeight);
  corners[corner] = middle + along * dot(target - middle, along) + up * height;
  from = gone_towards(middle, along * -1, area / height, bounds);
  to = gone_towards(middle, along, area / height, bounds);
  return corners;
}

// Eased as shares of the area, so that a new layout takes the sheet along at once.
Corners glided(Ui& ui, Rect area, Corners corners, float duration) {
  for (int corner = 0; corner < 3; ++corner) {
    const Point offset = (corners[corner] - area.centre()) / std::max(area.w, 1.f);
    corners[corner] = area.centre() + ui.motion.ease(handle_id(corner), offset, duration) * area.w;
  }
  return corners;
}

}  // namespace

Point arrow_step(Ui& ui) {
  if (ui.input.take_key("ArrowLeft")) return {-1, 0};
  if (ui.input.take_key("ArrowRight")) return {1, 0};
  if (ui.input.take_key("ArrowUp")) return {0, -1};
  if (ui.input.take_key("ArrowDown")) return {0, 1};
  return {};
}

Sides sides_from(Fields& fields, const Sides& fallback) {
  if (!kSides.is_in(fields)) return fallback;
  const Result<Sides> sides = read_sides(kSides.read_text(fields));
  if (!sides) fields.refuse(sides.problem());
  return sides ? *sides : fallback;
}

void Drawing::set(const Sides& sides) {
  sides_ = sides;
  shape_ = corners_of(sides);
  typed_ = {};
  is_refused_ = false;
}

void Drawing::reshape(const Corners& corners) {
  const std::optional<Sides> sides = sides_of(corners);
  if (!sides) return;
  set(*sides);
  shape_ = corners;
}

Result<Sides> Drawing::read_typed(const Catalogue& strings) const {
  const auto text = [&](int side) { return typed_[side].value_or(write_length(sides_[side])); };
  return read_sides({text(0), text(1), text(2)}, strings.say("number.point"));
}

void Drawing::show_fields(Ui& ui, Rect row) {
  row = Rect::around(row.centre(), std::min(row.w, 480.f), row.h);
  for (int side = 0; side < 3; ++side) {
    Rect cell = row.column(side, 3, kSmallGap);
    ui.paint.text(cell.cut_left(20).at(0.4f, 0.5f), kSideNames[side], kStrong, ui.theme.ink);
    const std::string* typed = text_field(ui, cell, concat({"triangle/side-", kSideNames[side]}),
                                          ui.say("triangle.side", {{"side", kSideNames[side]}}),
                                          typed_[side].value_or(length_text(ui, sides_[side])));
    if (!typed) continue;
    typed_[side] = *typed;
    const Result<Sides> sides = read_typed(ui);
    is_refused_ = !sides;
    if (!sides) continue;
    sides_ = *sides;
    shape_ = corners_of(sides_);
  }
}

void Drawing::show_refusal(Ui& ui, Rect row) const {
  if (!is_refused_) return;
  const std::string message = ui.say(read_typed(ui).problem());
  const float width = std::min(row.w, 480.f);
  const Rect box{row.centre().x - width / 2, row.bottom() + kSmallGap, width,
                 paragraph_height(ui, message, kNote, width - 2 * kGap) + 2 * kSmallGap};
  ui.paint.fill(box, kRust, kButtonRadius);
  paragraph(ui, box.inset(kGap, kSmallGap), message, kNote, kWhite);
  ui.describe("triangle/refusal", Role::alert, message, box);
}

Corners Drawing::at_rest(Rect area) const {
  // On a low stage the handles must still keep off the controls above and below.
  const Rect room =
      area.inset(std::min(area.w * 0.1f, 56.f), std::clamp(area.h * 0.16f, kHandleReach - 4, 52.f));
  // One size for area 1, until a long sheet no longer fits.
  const float unit = std::min(room.w / 2.1f, room.h / 1.1f);
  return fitted(shape_, room, unit / std::sqrt(std::max(area_of(shape_), 1e-12f)));
}

Corners Drawing::follow(Ui& ui, Rect area) {
  const Rect bounds = area.inset(kGap);
  for (int corner = 0; corner < 3; ++corner) {
    const std::string id = handle_id(corner);
    Sheet sheet{sides_, at_rest(area)};
    if (const auto drag = grab(ui, id, sheet)) {
      reshape(pulled(drag->before.corners, corner, drag->to - drag->from, bounds));
      return glided(ui, area, sides_ == drag->before.sides ? drag->before.corners : shape_, 0);
    }
    if (sheet.sides != sides_) {
      set(sheet.sides);
      shape_ = sheet.corners;
    }
    const Point step = ui.focused() == id ? arrow_step(ui) * kKeyStep : Point{};
    if (step != Point{}) reshape(pulled(sheet.corners, corner, step, bounds));
  }
  return place(ui, area);
}

Corners Drawing::place(Ui& ui, Rect area) const { return glided(ui, area, at_rest(area), kGentle); }

bool Drawing::is_blunt_on_right() const {
  const auto shortest = std::min_element(sides_.begin(), sides_.end()) - sides_.begin();
  return shape_[shortest].x < centre_of(shape_).x;
}

void Drawing::show_handles(Ui& ui, const Corners& corners) const {
  for (int corner = 0; corner < 3; ++corner) {
    const std::string id = handle_id(corner);
    const Touch touch = ui.add({.id = id,
                                .label = ui.say("triangle.corner", {{"side", kSideNames[corner]}}),
                                .rect = Rect::around(corners[corner], kHandleReach),
                                .round = true,
                                .draggable = true});
    const bool is_lit = touch.pressed || touch.hovered || ui.input.drag(id);
    const float halo = ui.motion.ease(concat({id, "/halo"}), is_lit ? kHandleReach : 19, kQuick);
    ui.paint.disc(corners[corner], halo, ui.theme.first.faded(0.18f));
    ui.paint.disc(corners[corner], 11, ui.theme.card);
    ui.paint.disc(corners[corner], 9, ui.theme.first);
  }
}

void draw_graph_paper(Ui& ui, Rect area, const Corners& corners) {
  const float pitch = std::sqrt(area_of(corners)) / 4;
  if (pitch < 6 || ui.on_paper) return;
  const Colour colour = ui.theme.line.faded(0.5f * unit_clamp(pitch / 12 - 0.5f));
  const Point middle = area.centre();
  const int across = static_cast<int>(area.w / 2 / pitch);
  const int down = static_cast<int>(area.h / 2 / pitch);
  for (int i = -across; i <= across; ++i) ui.paint.fill({middle.x + i * pitch, area.y, 1, area.h}, colour);
  for (int i = -down; i <= down; ++i) ui.paint.fill({area.x, middle.y + i * pitch, area.w, 1}, colour);
}

}  // namespace kavics::triangle
