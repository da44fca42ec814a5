#pragma once

#include <functional>

#include "ui/widgets/panel.h"

namespace kavics {

// What a person has just done, on a board or with a button.
struct Action {
  enum class Kind : uint8_t {
    none,
    move,   // as a link holds it, and as the page API takes it
    edit,   // a change to what is not handed over yet, such as a mark
    press,  // the id of an offer
  };

  Action() = default;
  // An empty move is no action.
  Action(std::string move) : kind(move.empty() ? Kind::none : Kind::move), text(std::move(move)) {}
  static Action edit(std::string text) { return {Kind::edit, std::move(text)}; }
  static Action press(std::string id) { return {Kind::press, std::move(id)}; }
  explicit operator bool() const { return kind != Kind::none; }

  Kind kind = Kind::none;
  std::string text;
  // Of a press: for whatever it deals afresh.
  uint32_t seed = 0;

 private:
  Action(Kind its_kind, std::string its_text) : kind(its_kind), text(std::move(its_text)) {}
};

// Something that a round offers to do, which is shown as a button.
struct Offer {
  enum class Weight : uint8_t {
    plain,
    main,  // gold
    next,  // gold, and all that is left to do, so it gets the focus
    menu,  // out of the way
  };

  Button button(Look plain) const;
  Action action() const { return move.empty() ? Action::press(id) : Action(move); }

  std::string id;
  std::string label;
  Weight weight = Weight::plain;
  bool enabled = true;
  // The move that it makes. Without one it is pressed.
  std::string move;
  Icon icon = Icon::none;
  std::optional<bool> on;
};

using Offers = std::vector<Offer>;

std::vector<Button> buttons_of(const Offers& offers, Look plain);
// Of the offer with that id, if there is one.
Action action_of(const Offers& offers, std::string_view id);

// A position, and what is lit, struck out or pointed at in it. Each game has types of its own for this, with
//
//   Action show(Ui& ui, Rect stage) const;
//
// which draws the whole stage, under one node called `stage`, and changes nothing. What it must remember,
// such as a camera or half a number, is kept in Motion. A scene may point into its round, so it lasts for one
// pass.
class Scene {
 public:
  template <class Own>
  requires(!std::same_as<Own, Scene>) Scene(Own own)
      : show_([scene = std::move(own)](Ui& ui, Rect stage) -> Action { return scene.show(ui, stage); }) {}

  Action show(Ui& ui, Rect stage) const { return show_(ui, stage); }

 private:
  std::function<Action(Ui&, Rect)> show_;
};

}  // namespace kavics
