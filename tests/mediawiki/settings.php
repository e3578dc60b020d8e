<?php
// Appended to the settings that MediaWiki's installer writes.
$wgLocalisationCacheConf['storeDirectory'] = $wgCacheDirectory = getenv('WIKI_FOLDER') . '/cache';
$wgPingback = false;

// Wikipedia has this word from the Disambiguator extension, which Debian does not ship.
$wgExtensionMessagesFiles['Disambiguation'] = getenv('WIKI_FOLDER') . '/words.php';
$wgHooks['GetDoubleUnderscoreIDs'][] = function (&$ids) {
    $ids[] = 'disambiguation';
};

// With one database there is never any lag, so the router declares some. MediaWiki writes the error itself.
$wgHooks['ApiMaxLagInfo'][] = function (&$info) {
    if (defined('FAULT') && FAULT === 'lag') {
        $info['lag'] = 60;
    }
};
