#pragma once

#include "app/app.h"

namespace kavics::test {

// The whole app on headless ImGui, used the way a person or the page would use it. A step that cannot be
// taken throws, which fails the test.
class Player {
 public:
  explicit Player(std::string_view link = "", Point size = {1024, 768}, bool reduced_motion = true);

  App& app() { return app_; }
  // These return the refusal, or nothing.
  std::string open(std::string_view link);
  std::string play(std::string_view move);

  // A deliberate touch at the node's centre, though it takes no time.
  void tap(std::string_view id);
  // The second touch follows at once on the same spot, whatever lies there by then.
  void double_tap(std::string_view id);
  void touch(PointerEvent::Phase phase, int finger, Point at);
  void drag(Point from, Point to);
  // As a screen reader or a script does it.
  void activate(std::string_view id);
  // As Tab does it.
  void focus(std::string_view id);
  // As in the page, an Enter or Space that the app leaves activates what has the focus. A second one is half
  // of a double unless time or another step comes between.
  void press(std::string_view key, bool repeat = false);
  void type(std::string_view id, std::string_view text);
  // Lets time pass, waking the app whenever it has asked.
  void wait(double milliseconds);
  void resize(Point size);

  const std::vector<Node>& nodes() { return app_.ui().nodes(); }
  const Node* find(std::string_view id);
  const Node& node(std::string_view id);
  // The moves that a single tap can make.
  std::vector<std::string> legal_moves();
  // Every label on screen, a line each.
  std::string text();
  bool shows(std::string_view words) { return text().find(words) != std::string::npos; }
  // A key of the address, or nothing.
  std::string field(std::string_view key);
  // Whether the State's JSON holds this text.
  bool reports(std::string_view json) { return app_.state().find(json) != std::string::npos; }

 private:
  void update();
  void enter(const std::string& id);
  void point(PointerEvent::Phase phase, int finger, Point at);

  App app_;
  bool reduced_motion_;
  double now_ = 0;
};

}  // namespace kavics::test
