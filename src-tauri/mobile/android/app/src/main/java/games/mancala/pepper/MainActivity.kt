package games.mancala.pepper

import android.content.Intent
import android.graphics.Color
import android.os.Bundle
import android.view.View
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    // An app that is brought back after being killed gets its first intent again, and would open
    // that record over the game in play.
    val fromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || fromRecents) intent.action = Intent.ACTION_MAIN

    enableEdgeToEdge()
    super.onCreate(savedInstanceState)

    // Older webviews report CSS insets of zero, so the page is kept clear of the bars, the notch
    // and the keyboard from outside. The insets are consumed so that newer ones do not add them again.
    val covered = WindowInsetsCompat.Type.systemBars() or
      WindowInsetsCompat.Type.displayCutout() or
      WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { view, insets ->
      val edges = insets.getInsets(covered)
      view.setPadding(edges.left, edges.top, edges.right, edges.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }

  override fun onWebViewCreate(webView: WebView) {
    webView.overScrollMode = View.OVER_SCROLL_NEVER
    webView.settings.setSupportZoom(false)
    // Press and hold previews a move, and must not buzz when haptics are switched off.
    webView.isHapticFeedbackEnabled = false
    webView.addJavascriptInterface(SystemBars(), "systemBars")
    webView.addJavascriptInterface(ShareSheet(), "shareSheet")
  }

  /** A webview has no `navigator.share`. */
  inner class ShareSheet {
    @JavascriptInterface
    fun open(text: String) {
      val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
      runOnUiThread { startActivity(Intent.createChooser(message, null)) }
    }
  }

  /** The strips behind the bars are outside the page, which says when its theme changes. */
  inner class SystemBars {
    @JavascriptInterface
    fun setDark(dark: Boolean) {
      runOnUiThread {
        val clear = Color.TRANSPARENT
        val style = if (dark) SystemBarStyle.dark(clear) else SystemBarStyle.light(clear, clear)
        this@MainActivity.enableEdgeToEdge(style, style)
        window.setBackgroundDrawableResource(if (dark) R.color.table_dark else R.color.table_light)
      }
    }
  }
}
