#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/geometry.h"

namespace kavics {

// web/src/mirror.ts turns each into an HTML element.
enum class Role : uint8_t {
  // Controls.
  button,
  toggle,
  radio,
  tab,
  field,  // a real <input> or <textarea>
  // Things to read.
  text,
  heading,
  image,
  status,  // spoken when it changes
  alert,   // spoken at once; for bad input
  // Containers. The last three are one Tab stop each, with arrow keys inside.
  group,
  scroller,
  board,
  radiogroup,
  tablist,
};

// What a field takes.
enum class Entry : uint8_t { number, line, lines };

// One thing on the canvas, as touch, the keyboard, a screen reader and the tests meet it.
struct Node {
  std::string id;
  Role role = Role::button;
  std::string label;
  Rect rect;
  std::string move;   // the move that one tap makes
  std::string value;  // what a field holds, or what a board shows that its label does not say
  bool on = false;
  bool current = false;  // where Tab enters its board
  bool disabled = false;
  bool round = false;      // only the inscribed circle is hit
  bool draggable = false;  // also gets the wheel
  bool tappable = false;   // a container that wants the taps which miss its controls
  bool visible = false;    // the page shows the label or the field's text, since the canvas cannot
  Entry entry = Entry::number;
  std::string parent;  // set by Ui
  Rect unclipped;      // set by Ui, which cuts `rect` down to what shows

  bool is_control() const { return role <= Role::field; }
  bool takes_taps() const { return is_control() || tappable; }
  bool takes_drags() const { return draggable; }
  // Its element can be seen, and must keep up with the canvas.
  bool is_shown_by_page() const { return visible || role == Role::field; }
  bool contains(Point point) const;
  bool operator==(const Node&) const = default;
};

// The last one drawn at a point, of those that are wanted.
const Node* topmost(const std::vector<Node>& nodes, Point at, bool (Node::*is_wanted)() const);

// The nodes as the page has them, so that it is sent only what has changed.
class Mirror {
 public:
  // The MirrorChanges of web/src/protocol.ts, or nothing if there are none. Rectangles are multiplied by
  // `zoom`, which makes them CSS pixels.
  std::string take_changes(const std::vector<Node>& nodes, float zoom);
  // Whether a node that the page shows has changed.
  bool lags_visibly(const std::vector<Node>& nodes) const;

 private:
  std::vector<Node> nodes_;
  float zoom_ = 0;
};

}  // namespace kavics
