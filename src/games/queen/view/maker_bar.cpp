// The workshop's bar, and the sheets that lie behind it.
#include "games/queen/view/maker.h"
#include "play/round_layout.h"
#include "ui/widgets/label.h"
#include "ui/widgets/sheet.h"

namespace kavics::queen {
namespace {

constexpr int kMapSizes[] = {256, 1024, kLargestMap};

// Three or four leaps make the richest maps, and a ride would thin them out.
Steps surprising_steps(uint32_t seed) {
  constexpr int kLongest = 4;
  Random random(seed);
  Steps steps;
  for (const int count = random.between(3, 4); count_of(steps) < count;) {
    const PieceStep step{random.between(0, kLongest), random.between(0, kLongest)};
    if (step.dx + step.dy > 1 && !holds(steps, step)) steps.push_back(step);
  }
  return steps;
}

void draw_die(Ui& ui, Point centre, float turn) {
  const Painter::Turn turned(ui.paint, centre, 0.25f + turn * kPi);
  ui.paint.fill(Rect::around(centre, 11), kWhite, 5);
  for (const Point pip : {Point{-5, -5}, {5, -5}, {0, 0}, {-5, 5}, {5, 5}})
    ui.paint.disc(centre + pip, 2.1f, kNight);
}

void draw_tiles(Ui& ui, Point centre) {
  for (const Point tile : {Point{-6, -6}, {6, -6}, {-6, 6}, {6, 6}})
    ui.paint.fill(Rect::around(centre + tile, 4.8f), tile.x == tile.y ? kGold : kWhite, 2);
}

void save_picture(Host& host, Rect part, Rect screen) {
  std::vector<std::string> shares;
  for (const float length : {part.x, part.y, part.w, part.h})
    shares.push_back(Json::decimal(length / screen.w, 5));
  host.request("picture", Json().raw("part", Json::array(shares)));
}

}  // namespace

void Maker::show_bar(Ui& ui, Rect bar) {
  constexpr int kTools = 5;
  if (!is_embedded_) show_way_home(ui, bar.cut_left(bar.h, kGap));
  Rect tools = bar.cut_right((kTools - (is_embedded_ ? 1 : 0)) * (bar.h + kSmallGap) - kSmallGap, kSmallGap);
  const std::string title = ui.say("queen.make.title");
  ui.describe("title", Role::heading, title, bar);
  if (ui.paint.width(title, kCaption) <= bar.w) label(ui, bar, title, kHeading, kWhite, kLeft);

  Rect place;
  const auto is_pressed = [&](Button spec, std::string_view name) {
    place = tools.cut_left(tools.h, kSmallGap);
    if (spec.look == Look::plain) spec.look = Look::glass;
    spec.spoken = ui.say(name);
    spec.is_round = true;
    return button(ui, place, spec);
  };
  if (is_pressed({.id = "undo", .icon = Icon::undo, .enabled = !earlier_.empty()}, "play.undo")) undo();

  float& rolls = ui.motion.state<float>("make/rolls");
  if (is_pressed({"make/surprise"}, "queen.make.surprise")) {
    replace({Movement(surprising_steps(ui.host.fresh_seed()), now_.movement.rocks()), now_.last});
    ++rolls;
  }
  draw_die(ui, place.centre(), ui.motion.ease("make/die", rolls, kSlow));

  // An embed stores nothing, so it does not offer to.
  if (!is_embedded_) {
    const bool is_kept = shelf_.is_kept(now_);
    const bool can_keep = !now_.movement.steps().empty();
    // No toggle, or a double tap would keep her and take her off again.
    const Button heart{.id = "make/keep", .look = is_kept ? Look::gold : Look::plain, .enabled = can_keep};
    if (is_pressed(heart, is_kept ? "queen.make.unkeep" : "queen.make.keep")) toggle_kept();
    const float beat = ease_back(ui.motion.appear(is_kept ? "make/heart/on" : "make/heart/off", kGentle));
    draw_heart(ui, place.centre(), 7 + 5 * beat, is_kept ? kRust : can_keep ? kWhite : kSlate);
  }
  if (is_pressed({"make/shelf"}, "queen.make.shelf")) dialog_ = Opened::shelf;
  draw_tiles(ui, place.centre());
  if (is_pressed({.id = "menu", .icon = Icon::menu}, "play.menu")) dialog_ = Opened::menu;
}

void Maker::show_dialog(Ui& ui, Rect area) {
  const bool is_menu = dialog_ == Opened::menu;
  const Rect screen = ui.paint.clip();
  const Dialog spec = is_menu ? Dialog{"menu-sheet", ui.say("play.menu"), 340, true}
                              : Dialog{"shelf-sheet", ui.say("queen.make.shelf"), 620};
  ui.describe("status", Role::status, "", {});
  bool is_done = false;
  const bool is_open = dialog(ui, area, spec, [&](Flow& flow) {
    if (is_menu) {
      is_done = show_menu(ui, flow, screen);
    } else if (const std::optional<Invention> picked = shelf_.show_all(ui, flow, now_)) {
      replace(*picked);
      is_done = true;
    }
  });
  if (is_open && !is_done) return;
  dialog_ = Opened::none;
  ui.focus(is_menu ? "menu" : "make/shelf");
}

// Returns whether it should close.
bool Maker::show_menu(Ui& ui, Flow& flow, Rect screen) {
  flow.text(ui.say("queen.make.legend"), kNote);
  Last last = now_.last;
  if (flow.choose("make/last", "queen.make.last", kLastWords, last)) change({now_.movement, last});

  const bool resizes = flow.choose_among("make/size", ui.say("queen.map.span"), kMapSizes, size_);
  if (resizes) map_.show_all();

  const bool widens =
      !is_pad_whole_ && tab_ == Tab::moves && flow.button({"make/longer", ui.say("queen.make.longer")});
  if (widens) pad_side_ = kLongestStep + 1;

  const bool has_any = !now_.movement.steps().empty() || !now_.movement.rocks().empty();
  const bool clears =
      flow.button({.id = "make/clear", .label = ui.say("queen.make.clear"), .enabled = has_any});
  if (clears) replace({Movement(Steps()), now_.last});
  const bool saves = flow.button({"make/picture", ui.say("queen.make.picture")});
  if (saves) save_picture(ui.host, map_.window(), screen);
  const bool shares = !is_embedded_ && flow.button({"share", ui.say("app.share")});
  if (shares) ui.host.request("teacher", Json().text("page", "share"));
  if (!is_embedded_ && flow.button({"sound", ui.say(has_sound(ui) ? "play.sound.on" : "play.sound.off")}))
    ui.host.device().write("sound", has_sound(ui) ? "off" : "on");
  // The app hears this one itself.
  const std::string language = ui.say("app.language.name");
  flow.button({.id = "language", .label = language, .spoken = ui.say("app.language", {{"code", language}})});
  return resizes || widens || clears || saves || shares;
}

}  // namespace kavics::queen
