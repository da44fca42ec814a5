#include "games/queen/view/maker_shelf.h"

#include "games/queen/model/outlook.h"
#include "games/queen/view/pad.h"
#include "ui/widgets/label.h"

namespace kavics::queen {
namespace {

struct Named {
  std::string_view name;
  std::string_view steps;
};

// Each has the string queen.make.named.<name>.
constexpr Named kNamed[] = {{"frog", "2-1.0-3.1-3.4-1"},
                            {"knight", "1-2.2-1"},
                            {"queen", "1-0r.1-1r.0-1r"},
                            {"hare", "1-2.2-3.3-1"},
                            {"kangaroo", "2-6.3-3.6-1.4-7.7-5"},
                            {"king", "1-0.1-1.0-1"},
                            {"rook", "1-0r.0-1r"},
                            {"amazon", "1-0r.1-1r.0-1r.1-2.2-1"},
                            {"comet", "1-0r.1-1r.0-1r.1-2r.2-1r"}};
constexpr std::string_view kPiecesFolder = "queen/pieces/";
constexpr int kThumbnailSide = 24;

Invention invention_of(const Named& named) { return {Movement(*read_steps(named.steps))}; }

// Nothing for a text that is damaged.
std::optional<Invention> invention_in(std::string_view text) {
  const Result<Link> link = Link::parse(text);
  if (!link || link->fields.empty()) return std::nullopt;
  Fields fields(*link);
  const Invention invention = Invention::read(fields);
  if (fields.problem() || invention.movement.steps().empty()) return std::nullopt;
  return invention;
}

void draw_badge(Ui& ui, Rect badge, const Steps& steps) {
  ui.paint.fill(badge, kLightTheme.light_square, badge.w * 0.2f);
  badge = badge.inset(badge.w * 0.16f);
  const int side = std::max(pad_side_for(steps), 4);
  const Point home = badge.at(1, 0);
  for (const PieceStep step : steps) {
    const Point way = Point{-badge.w * step.dx, badge.w * step.dy} / static_cast<float>(side - 1);
    const float times = step.rides ? (side - 1.f) / std::max(step.dx, step.dy) : 1;
    ui.paint.line(home, home + way * times, kTeal.faded(step.rides ? 1 : 0.45f), step.rides ? 2 : 1);
    if (!step.rides) ui.paint.disc(home + way, badge.w * 0.1f, kTeal);
  }
  ui.paint.disc(home, badge.w * 0.14f, kNavy);
}

}  // namespace

Invention Invention::read(Fields& fields) {
  const bool is_empty = kPieceSteps.read_text(fields) == kNoSteps && !kChessman.is_in(fields);
  Link link = fields.link();
  if (is_empty) link.erase(kPieceSteps.name);
  Fields rest(link);
  const Movement movement = read_movement(rest);
  if (rest.problem()) fields.refuse(*rest.problem());
  return {is_empty ? Movement({}, movement.rocks()) : movement, kLast.read<Last>(fields)};
}

void Invention::write(Link& link) const {
  link.set(kPieceSteps.name,
           movement.steps().empty() ? std::string(kNoSteps) : write_steps(movement.steps()));
  kRocks.write_text(link, write_rocks(movement.rocks()));
  kLast.write(link, last);
}

Invention Shelf::starter() { return invention_of(kNamed[0]); }

// The same in whatever order the steps and the rocks were tapped.
std::string Shelf::key_of(const Invention& invention) {
  std::string all;
  for (const std::string& list :
       {write_steps(invention.movement.steps()), write_rocks(invention.movement.rocks())}) {
    std::vector<std::string_view> items = split(list, '.');
    std::sort(items.begin(), items.end());
    all += concat({join({items.begin(), items.end()}, "."), "/"});
  }
  return concat({kPiecesFolder, digest_of(concat({all, static_cast<int>(invention.last)}))});
}

void Shelf::set_kept(const Invention& invention, bool is_kept) {
  Link link{"queen", "make"};
  invention.write(link);
  storage_.write(key_of(invention), is_kept ? link.text() : "");
}

bool Shelf::rescue(const Invention& invention) {
  const std::string key = key_of(invention);
  const auto is_it = [&key](const Named& named) { return key_of(invention_of(named)) == key; };
  if (invention.movement.steps().empty() || is_kept(invention) || std::ranges::any_of(kNamed, is_it))
    return false;
  set_kept(invention, true);
  return true;
}

void Shelf::rescue(std::string_view link, const Invention& shown) {
  const std::optional<Invention> left = invention_in(link);
  if (left && key_of(*left) != key_of(shown)) rescue(*left);
}

Shelf::Item Shelf::item_of(const Invention& invention, std::string_view name) {
  constexpr float kCell = 1.f / kThumbnailSide;
  Item item{invention, key_of(invention), name};
  const Outlook outlook(invention.movement, invention.last, kThumbnailSide);
  for (const auto [x, y] : squares_of(kThumbnailSide)) {
    if (!outlook.is_winning({x, y})) continue;
    if (x == 0 || !outlook.is_winning({x - 1, y}))
      item.runs.push_back({x * kCell, 1 - (y + 1) * kCell, 0, kCell});
    item.runs.back().w += kCell;
  }
  return item;
}

void Shelf::read() {
  std::vector<std::string> stored = storage_.list(kPiecesFolder);
  if (stored == stored_ && !items_.empty()) return;
  stored_ = std::move(stored);
  items_.clear();
  for (const std::string& link : stored_) {
    if (const std::optional<Invention> own = invention_in(link)) items_.push_back(item_of(*own, {}));
  }
  for (int i = 0; i < count_of(items_); ++i) items_[i].number = count_of(items_) - i;
  for (const Named& named : kNamed) items_.push_back(item_of(invention_of(named), named.name));
}

bool Shelf::show_item(Ui& ui, Rect rect, const Item& item, std::string_view current) {
  const Steps& steps = item.invention.movement.steps();
  const bool is_own = item.name.empty();
  const std::string name = is_own ? ui.say("queen.make.own", {{"number", item.number}})
                                  : ui.say(concat({"queen.make.named.", item.name}));
  const std::string id =
      concat({"shelf/", is_own ? std::string_view(item.key).substr(kPiecesFolder.size()) : item.name});
  const Touch touch = ui.add({.id = id,
                              .role = Role::toggle,
                              .label = concat({name, ": ", steps_in_words(ui, steps)}),
                              .rect = rect,
                              .on = item.key == current});
  const Rect tile = rect.cut_top(rect.w).inset(touch.pressed ? 4 : 2);
  if (item.key == current) ui.paint.fill(tile.inset(-3), kBrightPlayers[0], 11);
  ui.paint.fill(tile, kMapGround, 8);
  const Rect map = tile.inset(4);
  for (const Rect run : item.runs) {
    ui.paint.fill({map.x + run.x * map.w, map.y + run.y * map.h, run.w * map.w, run.h * map.h}, kGold);
  }
  draw_badge(ui, Rect{tile}.cut_top(tile.h * 0.44f).cut_right(tile.w * 0.44f), steps);
  if (is_own) draw_heart(ui, tile.at(0.17f, 0.17f), tile.w * 0.15f, Colour::hex(0xFB7185));
  if (rect.h > 0) label(ui, rect, name, kCaption, ui.theme.ink);
  return static_cast<bool>(touch);
}

std::optional<Invention> Shelf::show_row(Ui& ui, Rect row, const Invention& current) {
  read();
  const int across = std::min(static_cast<int>(std::ceil(row.w / row.h)), count_of(items_));
  const std::string key = key_of(current);
  const Ui::Group group(ui, {"shelf/row", Role::board, ui.say("queen.make.shelf"), row});
  std::optional<Invention> picked;
  for (int i = 0; i < across; ++i) {
    if (show_item(ui, row.column(i, across, 4).square(), items_[i], key)) picked = items_[i].invention;
  }
  return picked;
}

std::optional<Invention> Shelf::show_all(Ui& ui, Flow& flow, const Invention& current) {
  constexpr float kLeastWidth = 96;
  read();
  const int across = std::max(static_cast<int>(flow.width() / kLeastWidth), 1);
  const std::string key = key_of(current);
  std::optional<Invention> picked;
  Rect row;
  for (int i = 0; i < count_of(items_); ++i) {
    if (i % across == 0) row = flow.row(flow.width() / across + kCaption.line_height(), kSmallGap);
    if (show_item(ui, row.column(i % across, across, kSmallGap), items_[i], key))
      picked = items_[i].invention;
  }
  return picked;
}

void draw_heart(Ui& ui, Point centre, float radius, Colour colour) {
  for (const float side : {-0.46f, 0.46f})
    ui.paint.disc(centre + Point{side, -0.3f} * radius, radius * 0.54f, colour);
  const Point point[] = {centre + Point{-0.86f, 0.06f} * radius, centre + Point{0, -0.4f} * radius,
                         centre + Point{0.86f, 0.06f} * radius, centre + Point{0, 0.95f} * radius};
  ui.paint.polygon(point, colour);
}

}  // namespace kavics::queen
