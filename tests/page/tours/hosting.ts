import { CABLE, launchAsHost, openHosting, WIFI } from "../support/hosting";
import { shows } from "../support/online";

export const hosting = {
  typed: [WIFI.name],
  async walk(open, visit) {
    const { app, shell } = await launchAsHost({ open, shell: { networks: [] } });
    await openHosting(app);
    await shows(app, "not on a home network");
    await visit(app, "no-network");
    shell.networks = [WIFI];
    await app.button("Look again").click();
    await shows(app, "Who plays");
    await visit(app, "choices");
    await app.button("Start hosting").click();
    await app.page.locator("[data-invite-link]").waitFor();
    await visit(app, "invitation");
    await app.page.keyboard.press("Escape");
    await app.button("Stop").click();
    await shows(app, "This game waits");
    await visit(app, "stopped");
    Object.assign(shell, { networks: [WIFI, CABLE], serves_browsers: false });
    await openHosting(app);
    await shows(app, "apps only");
    await visit(app, "again");
  },
};
