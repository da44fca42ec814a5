#include "games/trick/course/message_scene.h"

#include "games/trick/view/clock.h"
#include "games/trick/view/orders.h"
#include "games/trick/view/picker.h"
#include "games/trick/view/scenes.h"
#include "ui/widgets/icon.h"

namespace kavics::trick {
namespace {

constexpr float kLargestDoor = 190;

}  // namespace

Action MessageScene::show(Ui& ui, Rect area) const {
  const Stage stage = lay_felt(ui, area);
  const float stairs = std::min(area.h * (is_crowded() ? 0.1f : 0.14f), 84.f);
  Rect top = area.cut_top(is_mixed ? stairs : ui.on_paper ? 0 : 30, kSmallGap);
  if (is_mixed) show_suit_stairs(ui, top.cut_left(top.w * 0.5f), hint == 1 && !is_sending());
  Tally{top, rounds}.draw(ui, round + is_right());

  const bool is_beside = dial != Dial::none && area.w > area.h * 1.15f;
  const float share = dial == Dial::none    ? (is_sending() ? 0.36f : 0.46f)
                      : is_sending()        ? 0.53f
                      : dial == Dial::plain ? 0.56f
                                            : 0.7f;
  const Rect choices = is_beside ? area.cut_right(std::min(area.h, area.w * 0.5f), kGap)
                                 : area.cut_bottom(area.h * share, kGap);
  if (dial == Dial::plain) {
    const int said = named == 0 ? 0 : steps_between(Method::suit, message.start, named);
    const int shown = hint > 1 ? message.steps() : said;
    show_orders(ui, area.cut_bottom(std::clamp(area.h * 0.25f, kTinyCell, 84.f), kSmallGap),
                {.cards = count(), .chosen = shown, .is_wrong = shown != message.steps()});
  }
  Rect partner;
  const Card laying = show_table(ui, area, partner);
  const Card chosen = dial == Dial::none ? show_doors(ui, choices, partner) : show_dial(ui, choices, partner);
  draw_partner(ui, partner.centre(), partner.w / 2, is_sending() && named == 0, !is_sending() && is_right(),
               named != 0 && !is_right());
  const bool is_waiting = is_right() || (is_sending() && named != 0);
  return is_waiting || laying + chosen == 0 ? "" : write_card(laying + chosen);
}

Rect MessageScene::stand(Ui& ui, Rect column, Card card, bool has_bar, Colour ink) const {
  const float wanted = has_bar ? bar_share() * (height_among(message.order, card) + 1) / count() : 0;
  if (has_bar) ui.paint.fill(column.cut_bottom(column.w * wanted, 3), ink, 4);
  return column.cut_bottom(column.w / kCardAspect);
}

Card MessageScene::show_table(Ui& ui, Rect area, Rect& partner) const {
  // The card to count from and the hidden card stand a little apart from those that tell.
  const int first = message.start != 0 ? 1 : 0;
  const int rows = is_sending() ? 2 : 1;
  const float units = (first + count() + 1) * 1.08f + (first + 1) * 0.3f;
  const float aspect = 1 / kCardAspect + bar_share();
  const float width = std::max(std::min({area.w / units, (area.h / rows - 10) / aspect, 130.f}), 1.f);
  const Rect box = Rect::around(area.centre(), width * units, (width * aspect + 10) * rows);
  const auto column = [&](int row, int index) {
    const float across =
        (first + index) * 1.08f + 0.3f * ((index >= 0 ? first : 0) + (index == count() ? 1 : 0));
    return Rect{box.x + across * width, box.row(row, rows, 0).y + 5, width, width * aspect};
  };
  const auto id_of_place = [this](Card card) { return concat({"trick/round-", round, "/", card}); };
  const Rect last = stand(ui, column(0, count()), 0, false, {});
  partner = Rect::around(last.at(0.5f, 0) - Point{0, width * 0.42f}, width * 0.48f);
  if (first == 1) {
    const Rect place = stand(ui, column(0, -1), 0, false, {});
    lay_card(ui, id_of_place(message.start), {message.start, place, true, false, last.centre()});
    ui.describe(place_id(0), Role::image, place_name(ui, 0, message.start), place);
  }
  const bool is_face_up = is_sending() || is_right();
  lay_card(ui, id_of_place(0), {message.hidden(), last, is_face_up, is_face_up});
  ui.describe(place_id(first + count()), Role::image,
              is_face_up ? concat({ui.say("trick.tag.hidden"), ": ", card_name(ui, message.hidden())})
                         : ui.say("trick.task.show.face_down"),
              last);

  // A mistake brings the bars back, so that the two orders can be compared.
  const bool shows_bars = has_bars || named != 0 || hint > 1;
  for (int index = count_of(laid); is_sending() && index < count(); ++index) {
    const Rect place = stand(ui, column(0, index), message.order[index], hint > 1, kGold);
    ui.paint.fill(place, kBlack.faded(ui.on_paper ? 0 : 0.16f), corner_radius(place));
    const bool is_next = index == count_of(laid) && !ui.on_paper;
    ui.paint.stroke(place, is_next ? kGold : ui.theme.mist.faded(0.5f), corner_radius(place),
                    is_next ? 3 : 1.5f);
  }
  if (!is_sending() && hint == 1) {
    const Rect from = column(0, 0);
    draw_frame(ui, {from.x, from.y, column(0, count() - 1).right() - from.x, from.h});
  }
  const Ui::Group board(ui,
                        {"trick/hand", is_sending() ? Role::board : Role::group, ui.say("trick.hand"), area});
  Card tapped = 0;
  for (int index = 0; index < count(); ++index) {
    const Card card = is_sending() ? hand[index] : message.order[index];
    const int at = is_sending() ? place_among(laid, card) : index;
    const bool is_held = is_sending() && !holds(laid, card);
    const Rect place = stand(ui, is_held ? column(1, index) : column(0, at), card, shows_bars,
                             is_right() || (hint > 1 && !is_sending()) ? kGold : ui.theme.mist);
    lay_card(ui, id_of_place(card), {card, place, true, false, last.centre()});
    const std::string name = is_held ? card_name(ui, card) : place_name(ui, first + at, card);
    if (!is_sending() || is_over) {
      ui.describe(place_id(first + at), Role::image, name, place);
      continue;
    }
    const Rect target =
        Rect::around(place.centre(), std::max(place.w, kTouchSize), std::max(place.h, kTouchSize));
    if (is_held && hint < 2 && !ui.on_paper) {
      // The hand is what she taps now, and its cards go up to the table.
      ui.paint.stroke(place.inset(-1), kBrightPlayers[0], corner_radius(place), 3);
      // A small card has its suit at its foot, and a low bar would be hidden there.
      const Point tab = place.w < kTouchSize ? place.at(0.5f, 0) - Point{0, 9}
                        : is_crowded()       ? place.at(1, 0) + Point{-13, 13}
                                             : place.at(0.5f, 1);
      ui.paint.disc(tab, 11, kBrightPlayers[0]);
      ui.paint.arrow(tab + Point{0, 7}, tab - Point{0, 8}, kNavy, 2);
    }
    if (ui.add({id_of(card), Role::button, name, target, write_card(card)})) tapped = card;
    if (hint == 3) draw_badge(ui, place, concat({place_among(message.order, card) + 1}));
  }
  return tapped;
}

// The second hint leaves the magician the orders that begin as this one does.
bool MessageScene::is_ruled_out(int steps) const {
  return !is_sending() && hint > 1 && count() > 2 && (steps - 1) / 2 != (message.steps() - 1) / 2;
}

bool MessageScene::show_choice(Ui& ui, Card card, Rect rect, Point corner, Rect& partner) const {
  if (card == named && !is_right()) wrong_sign(ui, corner, 12);
  if (card == message.hidden() && (is_sending() || is_right())) star(ui, corner, 15, kGold);
  if (is_sending() && card == named) partner = Rect::around(rect.at(0.4f, -0.1f), partner.w / 2);
  const bool is_button = !is_sending() && !is_over;
  const int steps = place_among(message.meanings, card) + 1;
  const bool has_order = dial != Dial::plain && steps <= count_of(message.meanings);
  return ui.add(
             {.id = id_of(card),
              .role = is_button ? Role::button : Role::image,
              .label = concat({card_name(ui, card), has_order ? ": " + order_name(ui, count(), steps) : ""}),
              .rect = Rect::around(rect.centre(), std::max(rect.w, kTouchSize), std::max(rect.h, kTouchSize)),
              .move = is_button ? write_card(card) : ""}) &&
         is_button;
}

Card MessageScene::show_doors(Ui& ui, Rect area, Rect& partner) const {
  const int doors = count_of(message.meanings);
  const int rows = doors > 2 && area.w < area.h * 2.6f ? 2 : 1;
  const int columns = doors / rows;
  area = Rect::around(area.centre(), std::min(area.w, columns * kLargestDoor * (doors > 2 ? 1 : 1.4f)),
                      std::min(area.h, rows * kLargestDoor));
  const Ui::Group board(ui, {"trick/choices", is_sending() ? Role::group : Role::board,
                             ui.say("trick.task.show.choices"), area});
  Card tapped = 0;
  for (int index = 0; index < doors; ++index) {
    const Card card = message.meanings[index];
    const Rect tile = area.row(index / columns, rows, kSmallGap).column(index % columns, columns, kSmallGap);
    const bool is_gold = card == message.hidden() && (is_sending() || is_right());
    {
      const Painter::Fade fade(ui.paint, is_ruled_out(index + 1) ? 0.25f : 1);
      // Only what can be tapped stands out from the felt.
      const Colour ground = is_sending() ? kBlack.faded(ui.on_paper ? 0.06f : 0.2f)
                                         : ui.theme.chalk.faded(is_gold ? 0.22f : 0.1f);
      ui.paint.fill(tile, card == named && !is_right() ? kRust : ground, kButtonRadius);
      Rect bars = tile.inset(std::min(tile.shorter() * 0.1f, kGap));
      const Rect room =
          tile.w > tile.h * 0.9f ? bars.cut_right(bars.w * 0.46f, 6) : bars.cut_bottom(bars.h * 0.58f, 6);
      const float width = std::min(room.w, room.h * kCardAspect);
      draw_face(ui, Rect::around(room.centre(), width, width / kCardAspect), card);
      draw_bars(ui, Rect::around(bars.centre(), bars.shorter() * 0.45f), count(), index + 1,
                is_gold ? kGold : ui.theme.mist);
    }
    if (card == message.hidden() && hint == (is_sending() ? 1 : 3)) draw_frame(ui, tile);
    if (show_choice(ui, card, tile, tile.at(0.96f, 0.04f), partner)) tapped = card;
  }
  return tapped;
}

Card MessageScene::show_dial(Ui& ui, Rect area, Rect& partner) const {
  const Card end = named != 0 ? named : is_sending() ? message.hidden() : 0;
  const Clock clock(area, Method::suit, end == 0 ? Cards{message.start} : Cards{message.start, end});
  // Before there is an answer, a short arrow says which way to count.
  const int steps = end == 0 ? 0 : steps_between(Method::suit, message.start, end);
  const bool is_wrong = named != 0 && !is_right();
  clock.draw(ui, {message.start, steps, end}, is_wrong);
  if (steps == 0) clock.draw_direction(ui);
  Card tapped = 0;
  for (int step = 1; dial == Dial::marked && step <= count_of(message.meanings); ++step) {
    const Painter::Fade fade(ui.paint, is_ruled_out(step) ? 0.25f : 1);
    const Rect hour = clock.hour(message.meanings[step - 1]);
    // Each order is tied to its hour.
    const Point at = mix(area.centre(), hour.centre(), 0.65f);
    const float radius = distance(area.centre(), at) * 0.225f;
    ui.paint.line(at, mix(at, hour.centre(), 0.5f), ui.theme.mist, 3);
    const bool is_mistake = step == steps && is_wrong;
    // The order that is to be copied is the largest.
    const float size = radius * (!is_sending() ? 1 : step == steps ? 1.3f : 0.85f);
    ui.paint.disc(at, size, is_mistake ? kRust : step == steps ? kGold : ui.on_paper ? kWhite : kMist);
    draw_bars(ui, Rect::around(at, size * 0.62f), count(), step, is_mistake ? kWhite : kNavy);
    // The hint enlarges the order that is to be copied, in the middle of the clock.
    if (is_sending() && hint > 0 && step == steps) {
      ui.paint.line(area.centre(), mix(area.centre(), at, 0.8f), kGold, 5);
      ui.paint.disc(area.centre(), radius * 2.9f, kGold);
      draw_bars(ui, Rect::around(area.centre(), radius * 1.8f), count(), step, kNavy);
    }
    // A finger on the bars means their hour.
    const Touch touch = ui.add({.id = concat({"trick/bars-", step}),
                                .role = Role::image,
                                .label = order_name(ui, count(), step),
                                .rect = Rect::around(at, radius),
                                .round = true,
                                .tappable = !is_sending()});
    if (touch && !is_sending()) tapped = message.meanings[step - 1];
  }
  const Ui::Group board(ui, {"trick/choices", is_sending() ? Role::group : Role::board,
                             ui.say("trick.clock", {{"hours", kRanks}}), area.square()});
  for (int step = 1; step < kRanks; ++step) {
    const Card card = counted_on(Method::suit, message.start, step);
    const Rect hour = clock.hour(card);
    if (!is_sending()) ui.paint.ring(hour.centre(), hour.w / 2, ui.theme.mist.faded(0.5f), 1.5f);
    if (!is_sending() && card == message.hidden() && hint == 3)
      ui.paint.ring(hour.centre(), hour.w / 2 + 2, kGold, 5);
    // Outside the clock, where it covers no bars.
    const Point outwards = hour.centre() - area.centre();
    const Point corner =
        hour.centre() + outwards * ((hour.w / 2 + kSmallGap) / std::max(length(outwards), 1.f));
    if (show_choice(ui, card, hour, corner, partner)) tapped = card;
  }
  return tapped;
}

}  // namespace kavics::trick
