# Only the page calls these, so they look unused.
-keepclassmembers class org.merels.Merels.MainActivity$SystemBars {
  @android.webkit.JavascriptInterface public <methods>;
}
