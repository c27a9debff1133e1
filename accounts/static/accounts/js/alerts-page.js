import { part } from "../../shared/dom.js";
import { alertsState, offerAlerts } from "./alerts.js";

alertsState().then((state) => {
  if (state !== "on") offerAlerts(part(document, "alerts-offer"), state, () => location.reload());
});
