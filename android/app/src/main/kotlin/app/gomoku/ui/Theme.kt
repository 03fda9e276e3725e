package app.gomoku.ui

import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.ColorScheme
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Shapes
import androidx.compose.material3.Typography
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.remember
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.intl.LocaleList
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.sp
import app.gomoku.core.view.Appearance

/** Rice paper, ink and pine. */
private val Light: ColorScheme =
    lightColorScheme(
        primary = Color(0xFF22594B),
        onPrimary = Color(0xFFFFFFFF),
        primaryContainer = Color(0xFFDDEBE0),
        onPrimaryContainer = Color(0xFF12382E),
        secondaryContainer = Color(0xFFDDEBE0),
        onSecondaryContainer = Color(0xFF12382E),
        secondary = Color(0xFF22594B),
        tertiary = Color(0xFF24558F),
        tertiaryContainer = Color(0xFFDCE6F5),
        onTertiaryContainer = Color(0xFF14304F),
        inverseSurface = Color(0xFF4A4642),
        inverseOnSurface = Color(0xFFF5F0E6),
        surfaceContainer = Color(0xFFFFFCF6),
        error = Color(0xFFB0281A),
        errorContainer = Color(0xFFFBE0D9),
        onErrorContainer = Color(0xFF5A140B),
        background = Color(0xFFF5F0E6),
        onBackground = Color(0xFF25211B),
        surface = Color(0xFFFFFCF6),
        onSurface = Color(0xFF25211B),
        onSurfaceVariant = Color(0xFF675E50),
        surfaceContainerHigh = Color(0xFFFFFCF6),
        surfaceContainerHighest = Color(0xFFEAE3D4),
        outline = Color(0xFF8A806E),
        outlineVariant = Color(0xFFE4DCCB),
    )

private val Dark: ColorScheme =
    darkColorScheme(
        primary = Color(0xFF93CFB8),
        onPrimary = Color(0xFF0A2C23),
        primaryContainer = Color(0xFF213A32),
        onPrimaryContainer = Color(0xFFCDEBDD),
        secondaryContainer = Color(0xFF213A32),
        onSecondaryContainer = Color(0xFFCDEBDD),
        secondary = Color(0xFF93CFB8),
        tertiary = Color(0xFFA3C6F3),
        tertiaryContainer = Color(0xFF22364F),
        onTertiaryContainer = Color(0xFFD6E4F8),
        inverseSurface = Color(0xFF45403A),
        inverseOnSurface = Color(0xFFEFE8DA),
        surfaceContainer = Color(0xFF23201C),
        error = Color(0xFFFFA392),
        errorContainer = Color(0xFF54201A),
        onErrorContainer = Color(0xFFFFDAD3),
        background = Color(0xFF161412),
        onBackground = Color(0xFFEFE8DA),
        surface = Color(0xFF23201C),
        onSurface = Color(0xFFEFE8DA),
        onSurfaceVariant = Color(0xFFB7AE9E),
        surfaceContainerHigh = Color(0xFF2C2823),
        surfaceContainerHighest = Color(0xFF37322B),
        outline = Color(0xFF8D8575),
        outlineVariant = Color(0xFF37322B),
    )

/** Whether the dark scheme is in use, for what is painted by hand. */
val LocalDark: ProvidableCompositionLocal<Boolean> = staticCompositionLocalOf { false }

/** The colour of lesser text on whatever surface this is. */
val faintColour: Color
    @Composable get() = LocalContentColor.current.copy(alpha = 0.76f)

@Composable
fun Appearance.isDark(): Boolean =
    when (this) {
        Appearance.SYSTEM -> isSystemInDarkTheme()
        Appearance.LIGHT -> false
        Appearance.DARK -> true
    }

@Composable
fun GomokuTheme(
    dark: Boolean,
    language: String,
    content: @Composable () -> Unit,
) {
    val shapes =
        Shapes(small = RoundedCornerShape(10.dp), medium = RoundedCornerShape(16.dp), large = RoundedCornerShape(20.dp))
    MaterialTheme(if (dark) Dark else Light, shapes, remember(language) { typography(language) }) {
        CompositionLocalProvider(LocalDark provides dark, content = content)
    }
}

/** Every style names the language, because Hong Kong and the mainland draw the same characters differently. */
private fun typography(language: String): Typography {
    fun style(
        size: Int,
        weight: FontWeight,
        family: FontFamily = FontFamily.Default,
    ): TextStyle =
        TextStyle(
            fontSize = size.sp,
            fontWeight = weight,
            fontFamily = family,
            lineHeight = 1.32.em,
            localeList = LocaleList(language),
        )
    return Typography(
        displaySmall = style(42, FontWeight.Bold, FontFamily.Serif),
        headlineSmall = style(24, FontWeight.Bold, FontFamily.Serif),
        titleLarge = style(20, FontWeight.Bold, FontFamily.Serif),
        titleMedium = style(17, FontWeight.Medium),
        titleSmall = style(15, FontWeight.Medium),
        bodyLarge = style(16, FontWeight.Normal),
        bodyMedium = style(14, FontWeight.Normal),
        bodySmall = style(13, FontWeight.Normal),
        labelLarge = style(16, FontWeight.Medium),
        labelMedium = style(13, FontWeight.Medium),
        labelSmall = style(12, FontWeight.Normal),
    )
}
