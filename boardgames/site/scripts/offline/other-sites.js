// With no connection, a link to another site would end on the browser's error page.
import { element } from "../../../table/web/paint.js";
import { seemsOffline } from "./controls.js";
import { messages } from "../shared/messages.js";

addEventListener("click", (event) => {
  const link = event.target.closest("a[href^=http]:not(#leaving *)");
  if (!link || link.origin === location.origin || !seemsOffline()) return;
  event.preventDefault();
  document.querySelector("#leaving")?.remove();
  const notice = element("span", { id: "leaving", className: "admonition" });
  notice.setAttribute("role", "alert");
  notice.append(messages.otherSite, " ", element("a", { href: link.href, textContent: messages.tryAnyway }));
  link.after(notice);
  notice.scrollIntoView({ block: "nearest" });
});
