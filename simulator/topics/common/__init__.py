"""What several topics do alike: settings, wording, pictures and questions. It is no topic itself."""
