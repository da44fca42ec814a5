#pragma once

#include <map>

#include "app/app.h"

namespace kavics::test {

// A browser's storage, open to inspection.
struct Device final : Backing {
  // Two devices with different numbers give their players different ids.
  explicit Device(uint32_t number = 0) : tabs_opened(number * 1000) {}

  std::string read(std::string_view key) const override;
  bool write(std::string_view key, std::string_view text) override;
  std::vector<std::string> keys(std::string_view prefix) const override;
  int64_t now() override { return ++clock; }
  int today() const override { return day; }

  std::map<std::string, std::string> entries;
  // 2027-01-31, a Sunday.
  int day = 20849;
  // So that each tab draws other seeds.
  uint32_t tabs_opened;
  int64_t clock = 0;
  bool is_full = false;
  mutable int reads = 0;
  int writes = 0;
};

// The whole app on headless ImGui, used the way a person or the page would use it. A step that cannot be
// taken throws, which fails the test.
class Player {
 public:
  // For a page that has opened nothing yet.
  static constexpr std::string_view kNoLink = "none";

  explicit Player(std::string_view link = "", Point size = {1024, 768}, bool reduced_motion = true,
                  std::shared_ptr<Device> device = std::make_shared<Device>());
  // Another tab of the same browser.
  Player(std::string_view link, const Player& neighbour);

  Device& device() { return *device_; }
  // The current player's entries.
  Storage storage() { return Storage(app_.ui().host.device()); }
  // As the browser tells a tab that another has written.
  void hear_store();
  // What an embedding page has been told since this was last asked: "move 3-4" or "finished".
  std::vector<std::string> take_events() { return std::exchange(events_, {}); }
  App& app() { return app_; }
  // These return the refusal, or nothing.
  std::string open(std::string_view link);
  std::string play(std::string_view move);
  // As Back or Forward does.
  std::string return_to(std::string_view link);

  // A deliberate touch at the node's centre, though it takes no time.
  void tap(std::string_view id);
  // The second touch follows at once on the same spot, whatever lies there by then.
  void double_tap(std::string_view id);
  void tap_again(Point at);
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
  // No other step draws. Returns what App::draw does.
  bool draw(double after = 0, bool follows_frame = false) { return app_.draw(now_ += after, follows_frame); }
  void resize(Point size);
  // From now on a step does not wait for a long computation to end, and sees the screen in the middle of it.
  void lose_patience() { is_patient_ = false; }

  const std::vector<Node>& nodes() { return app_.ui().nodes(); }
  const Node* find(std::string_view id);
  const Node& node(std::string_view id);
  // The same, after opening the menu or the map if it lies there. tap() and activate() do this.
  const Node& reach(std::string_view id);
  bool can_reach(std::string_view id);
  bool is_on_stage(std::string_view id) {
    return id == "stage" || (!id.empty() && is_on_stage(node(id).parent));
  }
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

  std::shared_ptr<Device> device_;
  std::vector<std::string> events_;
  App app_;
  bool reduced_motion_;
  bool is_patient_ = true;
  double now_ = 0;
};

}  // namespace kavics::test
