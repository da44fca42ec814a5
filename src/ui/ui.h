#pragma once

#include <functional>

#include "core/link.h"
#include "text/catalogue.h"
#include "ui/host.h"
#include "ui/input.h"
#include "ui/motion.h"
#include "ui/node.h"
#include "ui/theme.h"

namespace kavics {

class Dials;

// What became of a node in this pass.
struct Touch {
  const Tap* tap = nullptr;
  bool pressed = false;
  bool hovered = false;

  explicit operator bool() const { return tap != nullptr; }
};

// Everything that a view uses. A pass draws the whole screen and lists its nodes; input is matched against
// the nodes of the pass before, and comes back from the same widget call however it was given.
class Ui {
 public:
  Painter paint;
  Motion motion;
  Input input;
  Host host;
  Catalogue catalogue;
  Theme theme = kLightTheme;
  // The font for a sentence in a panel, which is larger where enlarged text has had to reflow.
  Font reading(Font font) const { return {std::round(font.size * reading_scale), font.bold}; }
  float reading_scale = 1;
  // Only a figure and its own controls are shown. The view then says where its picture lies, and may ask for
  // less than the usual height, such as kLowFigure. It must ask for the same whatever is done in it.
  bool is_figure = false;
  Rect picture;
  float figure_height = 0;
  // A scene is being drawn for a pencil: on white, and without whatever only takes input.
  bool on_paper = false;
  // While a figure is drawn whose sliders belong in its link.
  Dials* dials = nullptr;

  std::string say(const Phrase& phrase) const { return catalogue.say(phrase); }
  std::string say(std::string_view key, Arguments arguments = {}) const {
    return catalogue.say(key, arguments);
  }
  // Code that only puts things into words takes the catalogue, and a view can pass it `ui`.
  operator const Catalogue&() const { return catalogue; }

  Touch add(Node node);
  // Adds something to read. It draws nothing.
  void describe(std::string_view id, Role role, std::string_view label, Rect rect);

  // Nodes added while it lives are inside `node`.
  class Group {
   public:
    Group(Ui& ui, const Node& node);
    ~Group();
    const Touch& touch() const { return touch_; }

   private:
    Ui& ui_;
    std::string outer_;
    Touch touch_;
  };

  // What is drawn while it lives is only a picture: it adds no node, and takes no input.
  class Inert {
   public:
    explicit Inert(Ui& ui, bool is_inert = true)
        : ui_(ui), outer_(std::exchange(ui.is_inert_, ui.is_inert_ || is_inert)) {}
    ~Inert() { ui_.is_inert_ = outer_; }

   private:
    Ui& ui_;
    bool outer_;
  };
  bool is_inert() const { return is_inert_; }

  // Runs `show`, the part of the screen that moves. While nothing else does, a frame of animation runs it
  // again and keeps the rest of the picture. So it must hold nothing that ends with this pass, and must call
  // again() if it changes what the rest shows. Only the first part of a pass is kept.
  void animate(std::function<void()> show);
  // In such a frame no node is listed, so what only a node would say need not be put into words.
  bool only_animates() const { return only_animates_; }

  // What a small screen inside this one has of its own. No person's input reaches it.
  struct Inset {
    Motion motion;
    Input input;
    std::vector<Node> nodes;
    std::string focused;
    std::string focus_request;
    std::vector<std::string> faults;
  };
  // Call it before such a screen is drawn, and again afterwards.
  void swap(Inset& inset);

  // The page owns focus. Asking for it does nothing unless the keyboard is in use here.
  void focus(std::string_view id) { focus_request_ = id; }
  const std::string& focused() const { return focused_; }
  bool is_focus_visible() const { return focus_visible_; }
  bool has_focus_within(std::string_view id) const;
  // Where the node that has just gained focus lies, unclipped, once this pass has added it.
  const std::optional<Rect>& newly_focused() const { return newly_focused_; }

  // Opens another screen after this pass.
  void navigate(Link link) { destination_ = std::move(link); }
  // Lays the screen out again before it is shown, for a widget that has only now learnt its size.
  void again() { again_ = true; }
  // Text that did not fit its box, or that lacks a string. The tests allow none.
  void report_fault(std::string_view text) const { faults_.emplace_back(text); }

  // For the app and the tests.
  void begin_pass(Point size, float pixel_ratio, double now, bool reduced_motion, bool draws = false);
  // Whether another pass must follow.
  bool end_pass();
  // In place of a pass that draws, if nothing has happened since the last. Returns whether it could.
  bool redraw_moving_part(double now);
  // Whether that frame has met something that the whole screen must follow.
  bool needs_whole_pass() const { return again_ || destination_ || !motion.is_moving(); }
  void set_focus(std::string_view id, bool visible);
  void press_key(const KeyEvent& key);
  bool wants_focus() const { return !focus_request_.empty(); }
  std::string take_focus_request() { return std::exchange(focus_request_, {}); }
  std::optional<Link> take_destination() { return std::exchange(destination_, std::nullopt); }
  const std::vector<Node>& nodes() const { return nodes_; }
  const std::vector<std::string>& faults() const { return faults_; }

 private:
  void draw_focus_ring();

  std::function<void()> moving_part_;
  bool only_animates_ = false;
  std::vector<Node> nodes_;
  std::vector<Node> building_;
  std::string parent_;
  std::string focused_;
  bool focus_visible_ = false;
  bool focus_moved_ = false;
  std::optional<Rect> newly_focused_;
  std::string focus_request_;
  std::optional<Link> destination_;
  bool again_ = false;
  bool is_inert_ = false;
  mutable std::vector<std::string> faults_;
};

}  // namespace kavics
