// A WebKit browser for WebDriver, run by gjs. Under automation Debian's MiniBrowser keeps its
// storage in memory, so it cannot show that a lead survives a restart. This one has a profile.
import Gtk from 'gi://Gtk?version=3.0';
import WebKit from 'gi://WebKit2?version=4.1';
import { programArgs } from 'system';

const [profile, proxy] = programArgs;
Gtk.init(null);
// Pages see this as a preference for reduced motion, which spares the machine their animation.
Gtk.Settings.get_default().gtkEnableAnimations = false;
const data = new WebKit.WebsiteDataManager({
  baseDataDirectory: profile,
  baseCacheDirectory: profile,
});
// Set here, because WebKit reads past the end of the `noProxy` capability, and sometimes crashes.
data.set_network_proxy_settings(
  WebKit.NetworkProxyMode.CUSTOM,
  new WebKit.NetworkProxySettings(`http://${proxy}`, ['127.0.0.1']),
);
const context = WebKit.WebContext.new_with_website_data_manager(data);
context.set_preferred_languages(['pt-BR']);
context.set_automation_allowed(true);

const view = new WebKit.WebView({ webContext: context, isControlledByAutomation: true });
const frame = new Gtk.Window({ defaultWidth: 1180, defaultHeight: 820, child: view });
frame.show_all();

context.connect('automation-started', (_context, session) => {
  session.set_application_info(new WebKit.ApplicationInfo());
  session.connect('create-web-view', () => view);
});
Gtk.main();
