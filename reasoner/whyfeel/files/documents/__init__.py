"""Books, articles, transcripts, chats and subtitles. Readers give blocks, which `splitting` makes into parts."""
