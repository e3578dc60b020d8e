<?php
// Logs each request, and plays the next line of the file `faults`, if any, before MediaWiki answers.
$folder = getenv('WIKI_FOLDER');
file_put_contents("$folder/requests", json_encode(['agent' => $_SERVER['HTTP_USER_AGENT'] ?? '', 'time' => microtime(true)] + $_GET) . "\n", FILE_APPEND);
$faults = file("$folder/faults", FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES);
define('FAULT', array_shift($faults) ?? '');
file_put_contents("$folder/faults", implode("\n", $faults));
if (ctype_digit(FAULT)) {
    http_response_code((int) FAULT);
    if (FAULT === '429') {
        header('Retry-After: 1');
    }
    exit;
}
return false;
