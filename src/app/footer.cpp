#include "app/footer.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

namespace kavics {
namespace {

// web/src/offline.ts delivers "ready", "update" or nothing.
constexpr std::string_view kOffline = "offline";
constexpr float kTickSize = 16;

}  // namespace

void show_footer(Ui& ui, Rect& area) {
  Rect row = area.cut_bottom(kTouchSize, kGap);
  const std::string device = ui.say("app.device");
  const Rect device_place = row.cut_right(button_width(ui, device), kSmallGap);

  const std::string_view news = ui.host.news(kOffline);
  if (news == "update") {
    const std::string text = ui.say("app.update");
    if (button(ui, row.cut_left(std::min(button_width(ui, text), row.w)), {"update", text, Look::gold}))
      ui.host.request("update", {});
  } else if (news == "ready") {
    const std::string text = ui.say("app.offline");
    ui.describe("offline", Role::status, text, row);
    icon(ui, Icon::check, row.cut_left(kTickSize, kSmallGap / 2).centre(), kTickSize, ui.theme.first);
    label(ui, row, text, kSmall, ui.theme.muted, kLeft);
  }
  if (button(ui, device_place, {"device", device})) ui.host.request("teacher", Json().text("page", "device"));
}

}  // namespace kavics
